package java.util.concurrent;

/** Makes threads for an executor. */
public interface ThreadFactory {
    Thread newThread(Runnable task);
}
