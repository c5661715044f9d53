/** Which handler runs, what finally does to a result, and what unwinding releases. */
@SuppressWarnings("finally")
public class Handlers {
    static final StringBuilder log = new StringBuilder();

    public static void main(String[] args) {
        Throwable[] thrown = {
            new NumberFormatException(), new IllegalArgumentException(), new IllegalStateException(), new Exception(),
            new AssertionError(), new Throwable(), null,
        };
        for (Throwable it : thrown) {
            try {
                select(it);
            } catch (Throwable outer) {
                log.append("outer ").append(outer == it);
            }
            flush();
        }
        System.out.println(overridden() + " " + swallowed() + " " + loop());
        try {
            replaced();
        } catch (RuntimeException e) {
            System.out.println(e + " " + e.getCause());
        }
        Handlers lock = new Handlers();
        try {
            lock.locked(50);
        } catch (ArithmeticException e) {
            System.out.println(Thread.holdsLock(lock) + " " + Thread.holdsLock(Handlers.class) + " " + log.length());
        }
    }

    static void flush() {
        System.out.println(log);
        log.setLength(0);
    }

    static void select(Throwable it) throws Throwable {
        try {
            try {
                throw it;
            } catch (NumberFormatException e) {
                log.append("number ");
                throw new IllegalArgumentException();
            } catch (IllegalArgumentException | NullPointerException e) {
                log.append("argument or null ");
            } finally {
                log.append("finally ");
            }
        } catch (RuntimeException e) {
            log.append(e.getClass().getName());
        } catch (Error e) {
            log.append("error ");
            throw e;
        }
    }

    static long overridden() {
        try {
            return 1;
        } finally {
            return 2;
        }
    }

    static String swallowed() {
        try {
            throw new Error();
        } finally {
            return "swallowed";
        }
    }

    static int loop() {
        int sum = 0;
        for (int i = 0; ; i++) {
            try {
                if (i == 5) {
                    break;
                }
                sum += 100 / (i % 2);
            } catch (ArithmeticException e) {
                continue;
            } finally {
                sum++;
            }
        }
        return sum;
    }

    static void replaced() {
        try {
            throw new IllegalStateException("first");
        } finally {
            throw new IllegalArgumentException("second");
        }
    }

    synchronized int locked(int depth) {
        synchronized (this) {
            try {
                return depth == 0 ? lockedClass(depth) : locked(depth - 1);
            } finally {
                log.append('.');
            }
        }
    }

    static synchronized int lockedClass(int zero) {
        return 1 / zero;
    }
}
