package java.kvm.reflect;

import java.lang.annotation.AnnotationFormatError;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashMap;

/**
 * The annotations on the types in one declaration (JVMS 4.7.20).
 *
 * <p>A place is a string. Its first three characters are the kind of target and two indices. Each further one is a step of the
 * path into the type: the step's kind, plus four times the index of a type argument.
 */
public final class TypeAnnotations {
    static final char INTO_ARRAY = 0;
    static final char INTO_NESTED = 1;
    static final char INTO_BOUND = 2;
    static final char INTO_ARGUMENT = 3;
    static final int TARGET_LENGTH = 3;

    /** These two are for a class. The next kind after each is the same for a method. */
    private static final int VARIABLE = 0x00;
    private static final int BOUND = 0x11;
    private static final int SUPERTYPE = 0x10;
    private static final int FIELD = 0x13;
    private static final int RESULT = 0x14;
    private static final int RECEIVER = 0x15;
    private static final int PARAMETER = 0x16;
    private static final int EXCEPTION = 0x17;
    private static final int LOCAL = 0x40;
    private static final int LAST_TARGET = 0x4B;
    private static final int SUPERCLASS_INDEX = 0xFFFF;

    private final ClassFile file;
    private final int methodOffset;
    private final HashMap<String, ArrayList<Cursor>> starts = new HashMap<>();
    private final HashMap<String, Annotations> lists = new HashMap<>();

    private TypeAnnotations(ClassFile file, Attributes attributes) {
        this.file = file;
        methodOffset = attributes == file.attributes ? 0 : 1;
        Cursor in = attributes.find("RuntimeVisibleTypeAnnotations");
        for (int count = in == null ? 0 : in.u2(); count > 0; count--) {
            StringBuilder place = new StringBuilder(readTarget(in));
            for (int steps = in.u1(); steps > 0; steps--) {
                int kind = in.u1();
                int argument = in.u1();
                if (kind > INTO_ARGUMENT || kind < INTO_ARGUMENT && argument != 0) {
                    throw new AnnotationFormatError("Bad Location encoding in Type Annotation");
                }
                place.append((char) (kind + 4 * argument));
            }
            starts.putIfAbsent(place.toString(), new ArrayList<Cursor>(1));
            starts.get(place.toString()).add(ElementValues.stepOverAnnotation(file.pool, in));
        }
    }

    public static TypeAnnotations of(ClassFile file, Attributes attributes) {
        if (attributes.typeAnnotations == null) {
            try {
                attributes.typeAnnotations = new TypeAnnotations(file, attributes);
            } catch (IndexOutOfBoundsException | IllegalArgumentException malformed) {
                throw new AnnotationFormatError(malformed);
            }
        }
        return attributes.typeAnnotations;
    }

    public static TypeAnnotations of(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        return of(file, file.attributes);
    }

    private static String readTarget(Cursor in) {
        int kind = in.u1();
        if (kind <= VARIABLE + 1 || kind == PARAMETER) {
            return target(kind, in.u1(), 0);
        } else if (kind == SUPERTYPE || kind == EXCEPTION) {
            return target(kind, in.u2(), 0);
        } else if (kind == BOUND || kind == BOUND + 1) {
            return target(kind, in.u1(), in.u1());
        } else if (kind >= LOCAL && kind <= LAST_TARGET) {
            // These belong in code, but some compilers have put them here.
            in.skip(kind <= LOCAL + 1 ? 6 * in.u2() : kind <= LOCAL + 6 ? 2 : 3);
        } else if (kind < FIELD || kind > RECEIVER) {
            throw new AnnotationFormatError("Could not parse bytes for type annotations");
        }
        return target(kind, 0, 0);
    }

    private static String target(int kind, int first, int second) {
        return new String(new char[] {(char) kind, (char) first, (char) second});
    }

    /** @param place null for one that nothing can annotate */
    Annotations at(String place) {
        ArrayList<Cursor> found = starts.get(place);
        if (found == null) {
            return Annotations.none();
        } else if (!lists.containsKey(place)) {
            lists.put(place, new Annotations(file, found.toArray(new Cursor[found.size()])));
        }
        return lists.get(place);
    }

    Annotations onVariable(int index) {
        return at(target(VARIABLE + methodOffset, index, 0));
    }

    AnnotatedType[] bounds(int variable, Type[] bounds) {
        // Index 0 is kept for a bound that is not an interface.
        Class<?> first = AnnotatedTypes.rawClass(bounds[0]);
        int offset = first != null && first.isInterface() ? 1 : 0;
        AnnotatedType[] annotated = new AnnotatedType[bounds.length];
        for (int i = 0; i < bounds.length; i++) {
            annotated[i] = AnnotatedTypes.within(this, target(BOUND + methodOffset, variable, i + offset), bounds[i]);
        }
        return annotated;
    }

    private AnnotatedType single(int kind, int index, Type type) {
        return AnnotatedTypes.within(this, target(kind, index, 0), type);
    }

    private AnnotatedType[] list(int kind, Type[] types, int unnumbered) {
        AnnotatedType[] annotated = new AnnotatedType[types.length];
        for (int i = 0; i < types.length; i++) {
            annotated[i] = single(kind, i - unnumbered, types[i]);
        }
        return annotated;
    }

    public AnnotatedType superclass(Type type) {
        return single(SUPERTYPE, SUPERCLASS_INDEX, type);
    }

    public AnnotatedType[] interfaces(Type[] types) {
        return list(SUPERTYPE, types, 0);
    }

    public AnnotatedType field(Type type) {
        return single(FIELD, 0, type);
    }

    public AnnotatedType result(Type type) {
        return single(RESULT, 0, type);
    }

    public AnnotatedType receiver(Class<?> type) {
        return single(RECEIVER, 0, withOwnVariables(type));
    }

    /** @param unnumbered how many at the start the source does not have */
    public AnnotatedType[] parameters(Type[] types, int unnumbered) {
        return list(PARAMETER, types, unnumbered);
    }

    public AnnotatedType[] exceptions(Type[] types) {
        return list(EXCEPTION, types, 0);
    }

    /** The type of {@code this} in the class. */
    private static Type withOwnVariables(Class<?> type) {
        Class<?> outer = Nesting.claimedOuter(type);
        Type owner = outer == null || Modifier.isStatic(type.getModifiers()) ? outer : withOwnVariables(outer);
        TypeVariable<?>[] variables = type.getTypeParameters();
        return owner == outer && variables.length == 0 ? type : new GenericTypes.Parameterized(type, variables, owner);
    }
}
