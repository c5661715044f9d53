package base;

/** A class that other packages cannot name, whose public methods they can call through a subclass. */
class Hidden {
    public String inherited() {
        return "from a hidden class";
    }

    public final String fixed() {
        return "final in a hidden class";
    }
}
