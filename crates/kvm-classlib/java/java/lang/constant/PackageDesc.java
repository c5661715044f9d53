package java.lang.constant;

/** Describes a package. */
public interface PackageDesc {
    static PackageDesc of(String name) {
        return ofInternalName(Names.checkClass(name, '.', true).replace('.', '/'));
    }

    static PackageDesc ofInternalName(String name) {
        return new PackageByName(Names.checkClass(name, '/', true));
    }

    default String name() {
        return internalName().replace('/', '.');
    }

    String internalName();

    boolean equals(Object other);
}
