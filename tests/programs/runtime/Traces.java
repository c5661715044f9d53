/** Stack traces name every frame with its file and line, small methods and the VM's own exceptions included. */
public class Traces {
    int value;

    static class Failure extends RuntimeException {
        Failure(Throwable cause) {
            super("failure", cause);
        }
    }

    static class Broken {
        static int value = divide(1, 0);
    }

    interface Defaulted {
        default int first(int[] array) {
            return array[0];
        }
    }

    Traces(int size) {
        value = new int[size].length;
    }

    static int divide(int a, int b) {
        return a / b;
    }

    static int valueOf(Traces it) {
        return it.value;
    }

    int value() {
        return value;
    }

    static Throwable made() {
        return new Failure(null);
    }

    static void wrap() {
        try {
            divide(1, 0);
        } catch (ArithmeticException e) {
            throw new Failure(e);
        }
    }

    static void recurse(int depth) {
        if (depth == 0) {
            throw new Failure(null);
        }
        recurse(depth - 1);
    }

    static int fail(int how, Traces none, Object text) throws Throwable {
        switch (how) {
            case 0: return valueOf(none);
            case 1: return none.value();
            case 2: return new Traces(-1).value;
            case 3: return ((Traces) text).value;
            case 4: return new Defaulted() {}.first(new int[0]);
            case 5: return Broken.value;
            case 6: throw made();
            case 7: throw made().fillInStackTrace();
            case 8:
                return divide(1, 1)
                        + divide(2, 0)
                        + divide(3, 1);
            case 9: recurse(3); return 0;
            default: wrap(); return 0;
        }
    }

    public static void main(String[] args) {
        for (int how = 0; how <= 10; how++) {
            try {
                fail(how, null, "text");
            } catch (Throwable thrown) {
                for (Throwable e = thrown; e != null; e = e.getCause()) {
                    System.out.println(e.getClass().getName());
                    for (StackTraceElement frame : e.getStackTrace()) {
                        System.out.println("  " + frame);
                    }
                }
                if (how == 10) {
                    thrown.printStackTrace(System.out);
                }
            }
        }
    }
}
