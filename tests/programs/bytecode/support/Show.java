package support;

/** Prints values for assembled code, which has no StringBuilder to hand. */
public final class Show {
    private Show() {}

    public static void value(int value) {
        System.out.print(value + " ");
    }

    public static void value(long value) {
        System.out.print(value + "L ");
    }

    public static void value(float value) {
        System.out.print(value + "f ");
    }

    public static void value(double value) {
        System.out.print(value + "d ");
    }

    /** Collects first, so that a wrong reference map shows without the stress mode. */
    public static void value(Object value) {
        System.gc();
        System.out.print((value instanceof Throwable ? value.getClass().getName() : value) + " ");
    }

    public static void line() {
        System.out.println();
    }
}
