/** A later use of a class whose initialiser failed has a cause that tells of the failure. */
public class InitialisationCause {
    static int fail(Throwable failure) {
        if (failure instanceof Error) {
            throw (Error) failure;
        }
        throw (RuntimeException) failure;
    }

    static class WithMessage {
        static int value = fail(new IllegalStateException("no configuration"));
    }

    static class WithError {
        static int value = fail(new AssertionError());
    }

    static class Child extends WithMessage {
        static int own = 1;
    }

    static void useTwice(Runnable use) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                use.run();
            } catch (Error error) {
                Throwable cause = error.getCause();
                System.out.println(error + "\n  " + cause + (cause == null ? "" : " at " + cause.getStackTrace()[0]));
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        useTwice(() -> WithMessage.value++);
        useTwice(() -> Child.own++);
        Thread thread = new Thread(() -> useTwice(() -> WithError.value++), "other");
        thread.start();
        thread.join();
    }
}
