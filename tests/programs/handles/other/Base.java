package other;

import java.lang.invoke.MethodHandles;

/** Members of every access, in another package than the tests. */
public class Base {
    public int open = 1;
    protected int guarded = 2;
    int local = 3;
    private int secret = 4;
    public final int fixed = Integer.parseInt("5");
    protected static int shared = 6;

    public Base() {}

    protected Base(int open) {
        this.open = open;
    }

    public static MethodHandles.Lookup lookup() {
        return MethodHandles.lookup();
    }

    public static Class<?> unseen() {
        return Unseen.class;
    }

    public String name() {
        return "base";
    }

    protected String guarded() {
        return "guarded";
    }

    protected static String shared() {
        return "shared";
    }

    String local() {
        return "local";
    }

    private String secret() {
        return "secret " + secret;
    }

    static class Unseen {
        public static String call() {
            return "unseen";
        }
    }
}
