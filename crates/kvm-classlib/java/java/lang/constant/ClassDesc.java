package java.lang.constant;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;

/** Describes a class, an array class or a primitive type. */
public interface ClassDesc extends ConstantDesc, TypeDescriptor.OfField<ClassDesc> {
    static ClassDesc of(String name) {
        return ofInternalName(Names.checkClass(name, '.', false).replace('.', '/'));
    }

    static ClassDesc ofInternalName(String name) {
        return new TypeByName("L" + Names.checkClass(name, '/', false) + ";");
    }

    static ClassDesc of(String packageName, String className) {
        return Names.checkClass(packageName, '.', true).isEmpty() ? of(className)
                : of(packageName + "." + Names.checkMember(className, false));
    }

    static ClassDesc ofDescriptor(String descriptor) {
        if (Names.endOfType(descriptor, 0) != descriptor.length()) {
            throw new IllegalArgumentException("not a valid reference type descriptor: " + descriptor);
        }
        return descriptor.length() == 1 ? TypeByName.primitive(descriptor.charAt(0)) : new TypeByName(descriptor);
    }

    ClassDesc arrayType();

    ClassDesc arrayType(int rank);

    default ClassDesc nested(String name) {
        Names.checkMember(name, false);
        if (!isClassOrInterface()) {
            throw new IllegalStateException("Outer class is not a class or interface type");
        }
        String outer = descriptorString();
        return new TypeByName(outer.substring(0, outer.length() - 1) + "$" + name + ";");
    }

    default ClassDesc nested(String first, String... more) {
        ClassDesc inner = nested(first);
        for (String name : more) {
            inner = inner.nested(name);
        }
        return inner;
    }

    default boolean isArray() {
        return descriptorString().startsWith("[");
    }

    default boolean isPrimitive() {
        return descriptorString().length() == 1;
    }

    default boolean isClassOrInterface() {
        return descriptorString().startsWith("L");
    }

    default ClassDesc componentType() {
        return isArray() ? ofDescriptor(descriptorString().substring(1)) : null;
    }

    default String packageName() {
        int slash = isClassOrInterface() ? descriptorString().lastIndexOf('/') : -1;
        return slash < 0 ? "" : descriptorString().substring(1, slash).replace('/', '.');
    }

    String displayName();

    String descriptorString();

    Class<?> resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException;

    boolean equals(Object other);
}
