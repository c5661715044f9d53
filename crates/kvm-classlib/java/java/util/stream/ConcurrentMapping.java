package java.util.stream;

import java.util.ArrayDeque;
import java.util.function.Function;
import java.util.stream.Gatherer.Downstream;

/** Maps each element in a thread of its own, and passes the results on in order. */
final class ConcurrentMapping<T, R> {
    private final ArrayDeque<Task> running = new ArrayDeque<>();
    private final int most;
    private final Function<? super T, ? extends R> mapper;

    ConcurrentMapping(int most, Function<? super T, ? extends R> mapper) {
        this.most = most;
        this.mapper = mapper;
    }

    boolean start(T element, Downstream<? super R> downstream) {
        running.add(new Task(element));
        return deliver(most - 1, downstream);
    }

    void finish(Downstream<? super R> downstream) {
        deliver(0, downstream);
    }

    /** Passes on those that are ready, and waits until only so many are left. If that fails, it ends the rest. */
    private boolean deliver(int left, Downstream<? super R> downstream) {
        boolean isWanted = false;
        try {
            boolean more = !downstream.isRejecting();
            while (more && !running.isEmpty() && (running.size() > left || !running.peek().thread.isAlive())) {
                more = downstream.push(running.remove().result());
            }
            return isWanted = more;
        } finally {
            if (!isWanted) {
                running.forEach(task -> task.thread.interrupt());
                running.forEach(Task::await);
                running.clear();
            }
        }
    }

    private final class Task {
        final Thread thread;
        private R result;
        private Throwable failure;

        Task(T element) {
            thread = new Thread(() -> {
                try {
                    result = mapper.apply(element);
                } catch (Throwable thrown) {
                    failure = thrown;
                }
            });
            thread.start();
        }

        void await() {
            boolean wasInterrupted = false;
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException interruption) {
                    wasInterrupted = true;
                }
            }
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }

        R result() {
            await();
            if (failure != null) {
                throw failure instanceof RuntimeException ? (RuntimeException) failure : new RuntimeException(failure);
            }
            return result;
        }
    }
}
