package java.kvm.reflect;

import java.kvm.Members;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Objects;

/**
 * The annotations on one element. An object is made for one only when it is asked for, since that takes a proxy class, and a closed
 * image can define none.
 */
public final class Annotations {
    private static final Annotations NONE = new Annotations(null, new Cursor[0]);

    private final ClassFile file;
    /** Where each begins, with the index of its type. */
    private final Cursor[] starts;
    private final Annotation[] made;

    Annotations(ClassFile file, Cursor[] starts) {
        this.file = file;
        this.starts = starts;
        made = new Annotation[starts.length];
    }

    public static Annotations none() {
        return NONE;
    }

    public static Annotations of(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        return of(file, file.attributes);
    }

    public static Annotations of(ClassFile file, Attributes attributes) {
        if (attributes.annotations == null) {
            Cursor in = attributes.find("RuntimeVisibleAnnotations");
            try {
                attributes.annotations = in == null ? NONE : read(file, in).withoutDuplicates();
            } catch (IndexOutOfBoundsException truncated) {
                throw new AnnotationFormatError("Unexpected end of annotations.");
            } catch (IllegalArgumentException malformed) {
                throw new AnnotationFormatError(malformed);
            }
        }
        return attributes.annotations;
    }

    /** One for each parameter that the attribute knows of, or null if there is no attribute. The array is shared. */
    public static Annotations[] ofParameters(DeclaredMethod method) {
        Cursor in = method.parameterAnnotations != null ? null : method.attributes.find("RuntimeVisibleParameterAnnotations");
        if (in != null) {
            try {
                Annotations[] lists = new Annotations[in.u1()];
                for (int i = 0; i < lists.length; i++) {
                    lists[i] = read(method.file, in);
                }
                method.parameterAnnotations = lists;
            } catch (IndexOutOfBoundsException truncated) {
                throw new AnnotationFormatError("Unexpected end of parameter annotations.");
            } catch (IllegalArgumentException malformed) {
                throw new AnnotationFormatError(malformed);
            }
        }
        return method.parameterAnnotations;
    }

    private static Annotations read(ClassFile file, Cursor in) {
        ArrayList<Cursor> starts = new ArrayList<>();
        for (int count = in.u2(); count > 0; count--) {
            starts.add(ElementValues.stepOverAnnotation(file.pool, in));
        }
        return new Annotations(file, starts.toArray(NONE.starts));
    }

    private Annotations withoutDuplicates() {
        HashSet<String> seen = starts.length < 2 ? null : new HashSet<String>();
        for (int i = 0; seen != null && i < starts.length; i++) {
            if (!seen.add(descriptor(i)) && visibleType(i) != null) {
                throw new AnnotationFormatError("Duplicate annotation " + visibleType(i) + " in " + file.type);
            }
        }
        return this;
    }

    private String descriptor(int index) {
        return file.pool.utf8(starts[index].copy().u2());
    }

    /** Null if its type is missing, or is no longer an annotation that is kept at run time. */
    private Class<?> visibleType(int index) {
        Class<?> type = ElementValues.annotationInterface(file, descriptor(index));
        return type != null && AnnotationType.of(type).isVisible ? type : null;
    }

    private Annotation make(int index) {
        if (made[index] == null) {
            made[index] = ElementValues.annotation(file, starts[index].copy());
        }
        return made[index];
    }

    /** Loads no other annotation's type. */
    private int indexOf(Class<?> type) {
        Objects.requireNonNull(type);
        String wanted = starts.length == 0 ? null : AnnotationType.descriptorOf(type);
        for (int i = 0; i < starts.length; i++) {
            if (descriptor(i).equals(wanted) && (made[i] != null ? type.isInstance(made[i]) : visibleType(i) == type)) {
                return i;
            }
        }
        return -1;
    }

    /** Where the value of the only element of one of the library's annotations begins, or null if there is none such. */
    Cursor valueOf(String descriptor) {
        for (int i = 0; i < starts.length; i++) {
            if (descriptor(i).equals(descriptor)) {
                Cursor in = starts[i].copy();
                in.skip(2);
                in.skip(in.u2() == 0 ? in.remaining() : 2);
                return in;
            }
        }
        return null;
    }

    public boolean has(Class<?> type) {
        return indexOf(type) >= 0;
    }

    public <A extends Annotation> A get(Class<A> type) {
        int index = indexOf(type);
        return index < 0 ? null : type.cast(make(index));
    }

    public Annotation[] all() {
        Annotation[] all = new Annotation[starts.length];
        int count = 0;
        for (int i = 0; i < starts.length; i++) {
            if (made[i] != null || visibleType(i) != null) {
                all[count++] = make(i);
            }
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    /** The one of this type, and those in its container, in the order of the file. */
    public <A extends Annotation> A[] byType(Class<A> type) {
        Class<?> container = starts.length == 0 || !type.isAnnotation() ? null : AnnotationType.of(type).container();
        int direct = indexOf(type);
        int indirect = container == null ? -1 : indexOf(container);
        ArrayList<Annotation> found = new ArrayList<>();
        if (direct >= 0) {
            found.add(make(direct));
        }
        if (indirect >= 0) {
            found.add(indirect < direct ? 0 : found.size(), make(indirect));
        }
        return select(found.toArray(NONE.made), type);
    }

    /** The same among any annotations. */
    @SuppressWarnings("unchecked")
    public static <A extends Annotation> A[] select(Annotation[] annotations, Class<A> type) {
        Class<?> container = annotations.length == 0 || !type.isAnnotation() ? null : AnnotationType.of(type).container();
        ArrayList<Annotation> found = new ArrayList<>();
        for (Annotation annotation : annotations) {
            if (annotation.annotationType() == type) {
                found.add(annotation);
            } else if (annotation.annotationType() == container) {
                found.addAll(Arrays.asList(contents(annotation, container, type)));
            }
        }
        return found.toArray((A[]) Array.newInstance(type, found.size()));
    }

    private static Annotation[] contents(Annotation annotation, Class<?> container, Class<?> type) {
        DeclaredMethod value = container.isAnnotation() ? AnnotationType.of(container).elements.get("value") : null;
        if (value == null || value.returnType().getComponentType() != type) {
            throw new AnnotationFormatError("Invalid container annotation: " + annotation);
        }
        return (Annotation[]) value.invoke(annotation);
    }

    /** Those of the class, or else of the superclass that it inherits one of this type from. */
    public static Annotations presentOn(Class<?> owner, Class<? extends Annotation> type) {
        // The library bears none of a program's annotations, and none that is inherited. So it need not be described.
        if (!Members.isOfLibrary(Objects.requireNonNull(type)) && Members.isOfLibrary(owner)) {
            return NONE;
        }
        Annotations own = of(owner);
        if (!own.has(type)) {
            for (Class<?> parent = programSuperclass(owner); parent != null; parent = programSuperclass(parent)) {
                if (of(parent).has(type)) {
                    return AnnotationType.of(type).isInherited ? of(parent) : NONE;
                }
            }
        }
        return own;
    }

    private static Class<?> programSuperclass(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return parent == null || Members.isOfLibrary(parent) ? null : parent;
    }

    /** The inherited ones come first, from the farthest superclass down. */
    public static Annotation[] allPresentOn(Class<?> owner) {
        ArrayList<Annotations> chain = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = programSuperclass(type)) {
            chain.add(of(type));
        }
        LinkedHashMap<Class<?>, Annotation> found = new LinkedHashMap<>();
        for (int level = chain.size() - 1; level >= 0; level--) {
            Annotations list = chain.get(level);
            for (int i = 0; i < list.starts.length; i++) {
                Class<?> type = list.visibleType(i);
                if (type != null && (level == 0 || AnnotationType.of(type).isInherited)) {
                    found.put(type, list.make(i));
                }
            }
        }
        return found.values().toArray(new Annotation[found.size()]);
    }

    public static <A extends Annotation> A[] associatedWith(Class<?> owner, Class<A> type) {
        A[] found = of(owner).byType(type);
        Class<?> parent = programSuperclass(owner);
        while (found.length == 0 && parent != null && type.isAnnotation() && AnnotationType.of(type).isInherited) {
            found = of(parent).byType(type);
            parent = programSuperclass(parent);
        }
        return found;
    }
}
