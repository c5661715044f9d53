/** A failed initialiser runs once, and its class stays unusable. */
public class InitialisationFailure {
    static int fail(Throwable cause) {
        System.out.println("initialiser runs");
        if (cause instanceof Error) {
            throw (Error) cause;
        }
        throw (RuntimeException) cause;
    }

    static class Thrower {
        static int value = fail(new IllegalStateException("why"));

        static void call() {}
    }

    static class ErrorThrower {
        static int value = fail(new AssertionError("as it is"));
    }

    static class Parent {
        static int value = fail(new IllegalStateException("parent"));
    }

    static class Child extends Parent {
        static int own = fail(new IllegalStateException("child"));
    }

    /** An instance escapes before the failure, and its methods then reach for the statics. */
    static class Leaky {
        static int value = 1;

        static {
            leaked = new Leaky();
            leaked.read();
            fail(new IllegalStateException("late"));
        }

        int read() {
            return value;
        }

        int harmless() {
            return 2;
        }
    }

    static Leaky leaked;

    public static void main(String[] args) {
        Runnable read = () -> System.out.println(Thrower.value);
        attempt(read, "Thrower");
        attempt(read, "Thrower");
        attempt(() -> Thrower.value = 1, "Thrower");
        attempt(() -> Thrower.call(), "Thrower");
        attempt(() -> new Thrower(), "Thrower");
        attempt(() -> System.out.println(new Thrower[1].length), "Thrower");
        attempt(() -> ErrorThrower.value++, "ErrorThrower");
        attempt(() -> ErrorThrower.value++, "ErrorThrower");
        attempt(() -> Child.own++, "Child");
        attempt(() -> Child.own++, "Child");
        attempt(() -> Parent.value++, "Parent");
        attempt(() -> Leaky.value++, "Leaky");
        attempt(() -> System.out.println(leaked.harmless()), "Leaky");
        attempt(() -> System.out.println(leaked.read()), "Leaky");
    }

    static void attempt(Runnable action, String culprit) {
        try {
            action.run();
        } catch (NoClassDefFoundError e) {
            System.out.println("NoClassDefFoundError, naming " + culprit + ": " + e.getMessage().contains(culprit));
        } catch (Error e) {
            System.out.println(e + ", caused by " + e.getCause());
        }
    }
}
