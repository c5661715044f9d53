package other;

import java.lang.reflect.Method;

/** Members of every degree of access, in a package that is not the tests'. */
public class Base {
    public int open = 1;
    protected int guarded = 2;
    int local = 3;
    private int secret = 4;
    protected static int shared = 5;

    public Base() {}

    protected Base(int unused) {}

    protected String inherited() {
        return "inherited";
    }

    public static Object hidden() {
        return new Hidden();
    }

    public static Object callFromInside(Method method, Object receiver) throws ReflectiveOperationException {
        return method.invoke(receiver);
    }

    protected static class Guarded {
        public static int value = 6;
    }

    static class Hidden implements Runnable {
        public int value = 7;

        @Override
        public void run() {}
    }
}
