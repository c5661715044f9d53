package java.lang;

/** Stands for {@code void} where a class is needed. */
public final class Void {
    /** The linker supplies the value. Were it final, the class would need an initialiser. */
    public static Class<Void> TYPE;

    private Void() {}
}
