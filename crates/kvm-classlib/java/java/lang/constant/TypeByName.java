package java.lang.constant;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;

/** A valid field descriptor, or that of void. */
final class TypeByName implements ClassDesc {
    private static final String LETTERS = "BCDFIJSZV";
    private static final Class<?>[] CLASSES = {
        byte.class, char.class, double.class, float.class, int.class, long.class, short.class, boolean.class,
        void.class};
    /** Programs compare these with {@code ==}. */
    private static final ClassDesc[] PRIMITIVES = new ClassDesc[CLASSES.length];

    static {
        Arrays.setAll(PRIMITIVES, i -> new TypeByName(LETTERS.substring(i, i + 1)));
    }

    private final String descriptor;

    TypeByName(String descriptor) {
        this.descriptor = descriptor;
    }

    static ClassDesc primitive(char letter) {
        return PRIMITIVES[LETTERS.indexOf(letter)];
    }

    public String descriptorString() {
        return descriptor;
    }

    public ClassDesc arrayType() {
        if (descriptor.lastIndexOf('[') + 1 == Names.MOST_DIMENSIONS) {
            throw new IllegalStateException(
                    "Cannot create an array type descriptor with more than " + Names.MOST_DIMENSIONS + " dimensions");
        }
        return arrayType(1);
    }

    public ClassDesc arrayType(int rank) {
        if (rank <= 0) {
            throw new IllegalArgumentException("rank " + rank + " is not a positive value");
        }
        return ClassDesc.ofDescriptor("[".repeat(Math.min(rank, Names.MOST_DIMENSIONS + 1)) + descriptor);
    }

    public String displayName() {
        return isArray() ? componentType().displayName() + "[]"
                : isPrimitive() ? CLASSES[LETTERS.indexOf(descriptor)].getName()
                : descriptor.substring(Math.max(descriptor.lastIndexOf('/'), 0) + 1, descriptor.length() - 1);
    }

    public Class<?> resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        return isArray() ? componentType().resolveConstantDesc(lookup).arrayType()
                : isPrimitive() ? CLASSES[LETTERS.indexOf(descriptor)]
                : lookup.findClass(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
    }

    public boolean equals(Object other) {
        return other instanceof TypeByName && descriptor.equals(((TypeByName) other).descriptor);
    }

    public int hashCode() {
        return descriptor.hashCode();
    }

    public String toString() {
        return isArray()
                ? "ArrayClassDesc[" + displayName().replace("[]", "") + ", " + (descriptor.lastIndexOf('[') + 1) + "]"
                : (isPrimitive() ? "PrimitiveClassDesc[" : "ClassOrInterfaceDesc[") + displayName() + "]";
    }
}
