package java.kvm.serial;

import java.kvm.Namespace;
import java.kvm.reflect.DeclaredField;
import java.kvm.reflect.Primitives;

/** A field as streams have it. */
public final class WireField implements Comparable<WireField> {
    public static final char ANY_KIND = '*';

    public final String name;
    /** That of a local field is interned, since a stream refers back to the same string. */
    public final String signature;
    /** As {@link Primitives} has kinds. */
    public final char kind;
    public final boolean unshared;
    /** The field of a program's class that holds its value, or null. */
    public final DeclaredField local;
    /** What {@code serialPersistentFields} gives, or null. */
    Class<?> statedType;

    public WireField(String name, String signature) {
        this(name, signature, false, null);
    }

    public WireField(String name, String signature, boolean unshared, DeclaredField local) {
        this.name = name;
        this.signature = signature;
        this.unshared = unshared;
        this.local = local;
        kind = signature.charAt(0) == '[' ? Primitives.REFERENCE : signature.charAt(0);
    }

    public static String signatureOf(Class<?> type) {
        String name = type.getName().replace('.', '/');
        return (type.isPrimitive() ? String.valueOf(Primitives.kindOf(type)) : type.isArray() ? name : 'L' + name + ';').intern();
    }

    /** The bytes that a primitive value takes. It is 0 for a reference. */
    public static int sizeOf(char kind) {
        switch (kind) {
            case 'Z':
            case 'B':
                return 1;
            case 'C':
            case 'S':
                return 2;
            case 'I':
            case 'F':
                return 4;
            default:
                return kind == 'J' || kind == 'D' ? 8 : 0;
        }
    }

    public static IllegalArgumentException noSuchField(String name, char kind) {
        Class<?> type = kind == ANY_KIND ? null
                : kind == Primitives.REFERENCE ? Object.class : Namespace.resolve(Object.class, String.valueOf(kind));
        return new IllegalArgumentException("no such field " + name + " with type " + type);
    }

    public static void checkValue(Object value, String owner, String name, Class<?> type, String holder) {
        if (value != null && !type.isInstance(value)) {
            throw new ClassCastException("cannot assign instance of " + Form.wireName(value.getClass()) + " to field " + owner
                    + "." + name + " of type " + type.getName() + " in instance of " + holder);
        }
    }

    public boolean isPrimitive() {
        return kind != Primitives.REFERENCE;
    }

    public int size() {
        return sizeOf(kind);
    }

    /** Null if only its signature is known. */
    public Class<?> type() {
        return local != null ? local.type() : statedType;
    }

    @Override
    public int compareTo(WireField other) {
        return isPrimitive() != other.isPrimitive() ? isPrimitive() ? -1 : 1 : name.compareTo(other.name);
    }
}
