package java.lang.invoke;

/** Holds a type that the compiler names in bootstrap methods. It does not exist at run time. */
public final class MethodHandles {
    private MethodHandles() {}

    /** The first parameter of every bootstrap method. */
    public static final class Lookup {
        private Lookup() {}
    }
}
