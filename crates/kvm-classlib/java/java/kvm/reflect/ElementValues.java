package java.kvm.reflect;

import java.kvm.Members;
import java.kvm.Reflection;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.reflect.Array;
import java.lang.reflect.GenericSignatureFormatError;
import java.util.LinkedHashMap;

/** Reads annotations and the values of their elements (JVMS 4.7.16). */
public final class ElementValues {
    private static final int DEEPEST = 200;

    /** A value that no longer suits the classes at hand. It does no harm until its element is read. */
    static final class Failure {
        private final String text;
        /** The missing class, the missing constant, or what was found in place of the right type. */
        private final String subject;
        private final Class<?> enumType;
        private final TypeNotPresentException missing;

        private Failure(String text, String subject, Class<?> enumType, TypeNotPresentException missing) {
            this.text = text;
            this.subject = subject;
            this.enumType = enumType;
            this.missing = missing;
        }

        static Failure ofType(TypeNotPresentException missing) {
            return new Failure(missing.typeName() + ".class /* Warning: type not present! */", missing.typeName(), null, missing);
        }

        static Failure ofConstant(Class<?> type, String name) {
            return new Failure(name + " /* Warning: constant not present! */", name, type, null);
        }

        static Failure ofMismatch(String found) {
            return new Failure("/* Warning type mismatch! \"" + found + "\" */", found, null, null);
        }

        RuntimeException toException(DeclaredMethod element) {
            if (missing != null) {
                return new TypeNotPresentException(subject, missing.getCause());
            } else if (enumType != null) {
                return new EnumConstantNotPresentException(enumType.asSubclass(Enum.class), subject);
            }
            return new AnnotationTypeMismatchException(Mirrors.get().method(element), subject);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private ElementValues() {}

    /** Checks its shape and its depth, which the readers below count on. Returns a cursor for just its bytes. */
    static Cursor stepOverAnnotation(ConstantPool pool, Cursor in) {
        Cursor start = in.copy();
        pool.utf8(in.u2());
        skipElements(in, 0);
        return start.take(start.remaining() - in.remaining());
    }

    private static void skipElements(Cursor in, int depth) {
        for (int count = in.u2(); count > 0; count--) {
            in.skip(2);
            skipValue(in, depth);
        }
    }

    private static void skipValue(Cursor in, int depth) {
        if (depth == DEEPEST) {
            throw new AnnotationFormatError("Annotations are nested more than " + DEEPEST + " deep");
        }
        int tag = in.u1();
        if (tag == '[') {
            for (int count = in.u2(); count > 0; count--) {
                skipValue(in, depth + 1);
            }
        } else if (tag == '@') {
            in.skip(2);
            skipElements(in, depth + 1);
        } else {
            in.skip(tag == 'e' ? 4 : 2);
        }
    }

    /** The class that a descriptor in an annotation names. The VM has not checked it. */
    static Class<?> load(ClassFile file, String descriptor) {
        if (descriptor.equals("V")) {
            return void.class;
        }
        Signature.Node node = Signature.ofField(descriptor).main;
        int dimensions = 0;
        for (; node.kind == '['; node = node.next) {
            dimensions++;
        }
        if (node.kind == 'T' || dimensions > 255) {
            throw new GenericSignatureFormatError("Not the descriptor of a class: " + descriptor);
        }
        Class<?> type = node.kind == 'L' ? Generics.load(file, node.name) : Primitives.type(node.kind);
        for (; dimensions > 0; dimensions--) {
            type = Members.arrayOf(type);
        }
        return type;
    }

    /** Null if it is missing or is something else. */
    static Class<?> annotationInterface(ClassFile file, String descriptor) {
        try {
            Class<?> type = load(file, descriptor);
            return type.isAnnotation() ? type : null;
        } catch (TypeNotPresentException missing) {
            return null;
        } catch (NoClassDefFoundError error) {
            if (ClassFile.namesKeepRule(error)) {
                throw error;
            }
            return null;
        }
    }

    /** Makes one whose bytes have been stepped over. */
    static Annotation annotation(ClassFile file, Cursor in) {
        try {
            return readElements(file, load(file, file.pool.utf8(in.u2())), in);
        } catch (IllegalArgumentException malformed) {
            throw new AnnotationFormatError(malformed);
        }
    }

    private static Annotation readElements(ClassFile file, Class<?> type, Cursor in) {
        if (!type.isAnnotation()) {
            throw new IllegalArgumentException("Not an annotation type");
        }
        AnnotationType declared = AnnotationType.of(type);
        LinkedHashMap<String, Object> values = declared.defaults();
        for (int count = in.u2(); count > 0; count--) {
            DeclaredMethod element = declared.elements.get(file.pool.utf8(in.u2()));
            if (element == null) {
                skipValue(in, 0);
            } else {
                values.put(element.name, value(file, element.returnType(), in));
            }
        }
        return AnnotationHandler.instantiate(type, new AnnotationHandler(type, values));
    }

    /** A new copy of the default value of an element, or null. */
    public static Object defaultOf(DeclaredMethod element) {
        Cursor in = element.attributes.find("AnnotationDefault");
        if (in == null) {
            return null;
        }
        Object value;
        try {
            skipValue(in.copy(), 0);
            value = value(element.file, element.returnType(), in);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            throw new AnnotationFormatError(malformed);
        }
        if (!(value instanceof Failure)) {
            return value;
        } else if (((Failure) value).missing != null) {
            throw ((Failure) value).toException(element);
        }
        throw new AnnotationFormatError("Invalid default: " + Mirrors.get().method(element));
    }

    /** An instance of the wanted type or of its box, or a {@link Failure}. */
    private static Object value(ClassFile file, Class<?> wanted, Cursor in) {
        int tag = in.u1();
        if (tag == '[') {
            return array(file, wanted.getComponentType(), in);
        }
        Object value;
        try {
            value = tag == 'e' ? enumConstant(file, wanted, in) : tag == '@' ? nested(file, in) : constant(file, tag, in.u2());
        } catch (TypeNotPresentException missing) {
            return Failure.ofType(missing);
        }
        boolean suits = wanted.isPrimitive() ? Primitives.kindOfBox(value) == Primitives.kindOf(wanted) : wanted.isInstance(value);
        if (suits || value instanceof Failure) {
            return value;
        }
        return Failure.ofMismatch(tag == '@' ? value.toString() : value.getClass().getName() + '[' + value + ']');
    }

    private static Object constant(ClassFile file, int tag, int index) {
        ConstantPool pool = file.pool;
        switch (tag) {
            case 'B':
            case 'C':
            case 'S':
            case 'I':
                return Primitives.box((char) tag, pool.intAt(index));
            case 'Z':
                return pool.intAt(index) != 0;
            case 'J':
                return pool.longAt(index);
            case 'F':
                return pool.floatAt(index);
            case 'D':
                return pool.doubleAt(index);
            case 's':
                return pool.utf8(index);
            case 'c':
                return load(file, pool.utf8(index));
            default:
                throw new AnnotationFormatError("Invalid member-value tag in annotation: " + tag);
        }
    }

    private static Object enumConstant(ClassFile file, Class<?> wanted, Cursor in) {
        String descriptor = file.pool.utf8(in.u2());
        String name = file.pool.utf8(in.u2());
        if (!wanted.isEnum() || !descriptor.equals(AnnotationType.descriptorOf(wanted))) {
            return Failure.ofMismatch(load(file, descriptor).getName() + '.' + name);
        }
        Object[] constants = Reflection.enumConstants(wanted);
        for (int i = 0; constants != null && i < constants.length; i++) {
            if (wanted.isInstance(constants[i]) && ((Enum<?>) constants[i]).name().equals(name)) {
                return constants[i];
            }
        }
        return Failure.ofConstant(wanted, name);
    }

    private static Annotation nested(ClassFile file, Cursor in) {
        Cursor own = stepOverAnnotation(file.pool, in);
        return readElements(file, load(file, file.pool.utf8(own.u2())), own);
    }

    /** @param component null if the element is not an array */
    private static Object array(ClassFile file, Class<?> component, Cursor in) {
        int length = in.u2();
        Object array = component == null ? null : Array.newInstance(component, length);
        Failure failure = null;
        for (int i = 0; i < length; i++) {
            int tag = in.copy().u1();
            Object value;
            if (component == null || tag != tagOf(component)) {
                skipValue(in, 0);
                value = Failure.ofMismatch("Array with component tag: " + (char) tag);
            } else {
                value = value(file, component, in);
            }
            if (!(value instanceof Failure)) {
                Array.set(array, i, value);
            } else if (failure == null) {
                failure = (Failure) value;
            }
        }
        return failure != null ? failure : array != null ? array : Failure.ofMismatch("Array with component tag: 0");
    }

    private static int tagOf(Class<?> type) {
        if (type.isPrimitive()) {
            return Primitives.kindOf(type);
        }
        return type == String.class ? 's' : type == Class.class ? 'c' : type.isEnum() ? 'e' : '@';
    }
}
