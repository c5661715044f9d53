package java.lang;

/** Stands for {@code void} where a class is needed. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive('V');

    private Void() {}
}
