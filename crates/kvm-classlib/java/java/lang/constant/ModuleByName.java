package java.lang.constant;

/** The valid name of a module, as a class file has it. */
final class ModuleByName implements ModuleDesc {
    private final String name;

    ModuleByName(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public boolean equals(Object other) {
        return other instanceof ModuleByName && name.equals(((ModuleByName) other).name);
    }

    public int hashCode() {
        return name.hashCode();
    }

    public String toString() {
        return "ModuleDesc[" + name() + "]";
    }
}
