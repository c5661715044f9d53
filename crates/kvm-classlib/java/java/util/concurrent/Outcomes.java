package java.util.concurrent;

/** What the default methods of {@link Future} share. */
final class Outcomes {
    private Outcomes() {}

    /** The result of a future that is done. It leaves an interrupt pending. */
    static <V> V of(Future<V> future) throws ExecutionException {
        boolean wasInterrupted = false;
        try {
            for (;;) {
                try {
                    return future.get();
                } catch (InterruptedException interrupt) {
                    wasInterrupted = true;
                }
            }
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
