package java.util.concurrent;

/** The tasks that one worker has forked, or those that came from outside a pool. The crew's monitor guards it. */
final class WorkQueue {
    final Crew crew;
    /** Null for the submissions. */
    final ForkJoinWorkerThread thread;
    private final Entry ends = new Entry(this, null);
    int size;
    /** Whether the crew has it among the queues that may have tasks. */
    boolean isListed;

    /** The place of a task, by which a joiner can take it from the middle. */
    static final class Entry {
        final WorkQueue queue;
        final ForkJoinTask<?> task;
        Entry older = this;
        Entry newer = this;

        Entry(WorkQueue queue, ForkJoinTask<?> task) {
            this.queue = queue;
            this.task = task;
        }
    }

    WorkQueue(Crew crew, ForkJoinWorkerThread thread) {
        this.crew = crew;
        this.thread = thread;
    }

    /** A thread that is no worker forks into the common pool. */
    static WorkQueue ofThisThread() {
        Thread thread = Thread.currentThread();
        return thread instanceof ForkJoinWorkerThread ? ((ForkJoinWorkerThread) thread).queue
                : CommonPool.INSTANCE.crew.submissions;
    }

    void add(ForkJoinTask<?> task) {
        Entry entry = task.entry = new Entry(this, task);
        entry.older = ends.older;
        entry.newer = ends;
        ends.older = entry.older.newer = entry;
        size++;
    }

    /** Its task is null if the queue is empty. */
    Entry end(boolean oldest) {
        return oldest ? ends.newer : ends.older;
    }

    void remove(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
        size--;
        // A task that was forked twice has only its later place.
        if (entry.task.entry == entry) {
            entry.task.entry = null;
        }
    }
}
