package java.util.concurrent;

/** Deals with the tasks that a pool will not take. */
public interface RejectedExecutionHandler {
    void rejectedExecution(Runnable task, ThreadPoolExecutor pool);
}
