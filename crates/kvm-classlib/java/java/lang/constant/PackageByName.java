package java.lang.constant;

/** The valid name of a package, as a class file has it. */
final class PackageByName implements PackageDesc {
    private final String name;

    PackageByName(String name) {
        this.name = name;
    }

    public String internalName() {
        return name;
    }

    public boolean equals(Object other) {
        return other instanceof PackageByName && name.equals(((PackageByName) other).name);
    }

    public int hashCode() {
        return name.hashCode();
    }

    public String toString() {
        return "PackageDesc[" + name() + "]";
    }
}
