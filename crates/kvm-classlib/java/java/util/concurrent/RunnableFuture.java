package java.util.concurrent;

/** A future that gets its result by being run. */
public interface RunnableFuture<V> extends Runnable, Future<V> {
    void run();
}
