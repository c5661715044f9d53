package java.lang.invoke;

import java.kvm.ClassWriter;
import java.kvm.reflect.Primitives;
import java.lang.reflect.Array;

/** Single boxed values, and arrays of them. A kind is as in {@link MethodType}. */
final class Values {
    private Values() {}

    /** The type that a box holds. Any other class, Void included, is its own. */
    static Class<?> primitiveOf(Class<?> type) {
        return type == Integer.class ? int.class
            : type == Long.class ? long.class
            : type == Boolean.class ? boolean.class
            : type == Double.class ? double.class
            : type == Float.class ? float.class
            : type == Character.class ? char.class
            : type == Byte.class ? byte.class
            : type == Short.class ? short.class : type;
    }

    static Object zero(char kind) {
        return kind == 'L' || kind == 'V' ? null : Primitives.box(kind, 0);
    }

    /** Converts any object as {@code asType} does. */
    static Object convert(Object value, Class<?> type, char kind) {
        if (kind == 'L') {
            return type.cast(value);
        }
        char given = Primitives.kindOfBox(value);
        if (given == kind) {
            return value;
        }
        if (!Primitives.widens(given, kind)) {
            // Either cast fails, with the message that suits.
            Object number = given != 'L' ? value : (Number) value;
            ClassWriter.boxOf(type).cast(number);
            throw new NullPointerException();
        }
        return cast(value, given, kind);
    }

    static Object convert(Object value, Class<?> type) {
        return convert(value, type, ClassWriter.letterOf(type));
    }

    /** Converts any object as {@code explicitCastArguments} does. */
    static Object convertExplicitly(Object value, Class<?> type, char kind) {
        if (kind == 'L') {
            return type.isInterface() ? value : type.cast(value);
        }
        return value == null ? zero(kind) : cast(value, Primitives.kindOfBox(value), kind);
    }

    /** Java's cast between primitive types, with a boolean as the low bit of a byte. */
    static Object cast(Object value, char from, char to) {
        Number number = from == 'Z' || from == 'C' ? Integer.valueOf((int) Primitives.unbox(from, value)) : (Number) value;
        switch (to) {
            case 'J':
                return number.longValue();
            case 'F':
                return number.floatValue();
            case 'D':
                return number.doubleValue();
            default:
                return Primitives.box(to, number.intValue());
        }
    }

    /** A copy of {@code count} arguments, in which {@code removed} of them from {@code index} on give way to empty places. */
    static Object[] splice(Object[] arguments, int at, int count, int index, int removed, int added) {
        Object[] result = new Object[count - removed + added];
        for (int i = 0; i < index; i++) {
            result[i] = arguments[at + i];
        }
        for (int from = at + index + removed, to = index + added; to < result.length; from++, to++) {
            result[to] = arguments[from];
        }
        return result;
    }

    static Object[] copy(Object[] arguments, int at, int count) {
        Object[] result = new Object[count];
        for (int i = 0; i < count; i++) {
            result[i] = arguments[at + i];
        }
        return result;
    }

    /** An array of some arguments, which suit its component type. */
    static Object collect(Class<?> component, Object[] arguments, int at, int count) {
        if (component == Object.class) {
            return copy(arguments, at, count);
        }
        Object array = Array.newInstance(component, count);
        char kind = ClassWriter.letterOf(component);
        for (int i = 0; i < count; i++) {
            store(array, kind, i, arguments[at + i]);
        }
        return array;
    }

    /** These two throw what the instructions do. */
    static Object load(Object array, char kind, int index) {
        switch (kind) {
            case 'Z': return ((boolean[]) array)[index];
            case 'B': return ((byte[]) array)[index];
            case 'C': return ((char[]) array)[index];
            case 'S': return ((short[]) array)[index];
            case 'I': return ((int[]) array)[index];
            case 'J': return ((long[]) array)[index];
            case 'F': return ((float[]) array)[index];
            case 'D': return ((double[]) array)[index];
            default: return ((Object[]) array)[index];
        }
    }

    static void store(Object array, char kind, int index, Object value) {
        switch (kind) {
            case 'Z': ((boolean[]) array)[index] = (Boolean) value; break;
            case 'B': ((byte[]) array)[index] = (Byte) value; break;
            case 'C': ((char[]) array)[index] = (Character) value; break;
            case 'S': ((short[]) array)[index] = (Short) value; break;
            case 'I': ((int[]) array)[index] = (Integer) value; break;
            case 'J': ((long[]) array)[index] = (Long) value; break;
            case 'F': ((float[]) array)[index] = (Float) value; break;
            case 'D': ((double[]) array)[index] = (Double) value; break;
            default: ((Object[]) array)[index] = value;
        }
    }
}
