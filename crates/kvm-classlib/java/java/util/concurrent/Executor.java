package java.util.concurrent;

/** Runs tasks, at some time and on some thread. */
public interface Executor {
    void execute(Runnable task);
}
