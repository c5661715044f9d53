package java.util.concurrent;

/** The result of a task that becomes due. */
public interface ScheduledFuture<V> extends Delayed, Future<V> {}
