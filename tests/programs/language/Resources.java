/** `try` with resources and `finally`: the order of closing, and which exception wins. */
@SuppressWarnings({"try", "finally"})
public class Resources {
    record Resource(String name, boolean failsToClose) implements AutoCloseable {
        Resource {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("cannot open");
            }
        }

        @Override
        public void close() {
            System.out.println("closing " + name);
            if (failsToClose) {
                throw new IllegalStateException(name);
            }
        }
    }

    static void use(String second, boolean failsToClose, boolean fails) {
        Resource first = new Resource("first", failsToClose);
        try (first; Resource none = null; var last = new Resource(second, failsToClose)) {
            if (fails) {
                throw new ArithmeticException("body");
            }
            return;
        } catch (ArithmeticException | IllegalStateException | IllegalArgumentException thrown) {
            System.out.println("caught " + thrown);
            for (Throwable suppressed : thrown.getSuppressed()) {
                System.out.println("  suppressed " + suppressed);
            }
        } finally {
            System.out.println("finally");
        }
    }

    static int overridden(int value) {
        outer:
        for (int round = 0; round < 3; round++) {
            try {
                synchronized (Resources.class) {
                    if (round == 0) {
                        throw new Error("dropped");
                    }
                    return value;
                }
            } finally {
                value += 10;
                if (round < 2) {
                    continue outer;
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        use("second", false, false);
        use("second", true, false);
        use("second", true, true);
        use("", true, false);
        System.out.println(overridden(1) + " " + Thread.holdsLock(Resources.class));
    }
}
