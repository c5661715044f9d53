package java.util.concurrent;

import java.util.Objects;

/** Plain tasks as fork/join tasks, which cancelling does not interrupt. */
final class AdaptedTasks {
    private AdaptedTasks() {}

    static class Running<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
        private final Runnable runnable;
        private T result;

        Running(Runnable runnable, T result) {
            this.runnable = Objects.requireNonNull(runnable);
            this.result = result;
        }

        public T getRawResult() {
            return result;
        }

        protected void setRawResult(T value) {
            result = value;
        }

        protected boolean exec() {
            runnable.run();
            return true;
        }

        public void run() {
            invoke();
        }

        @Override
        public String toString() {
            return super.toString() + "[Wrapped task = " + runnable + ']';
        }
    }

    /** It has no result, whatever it is completed with. */
    static final class Action extends Running<Object> {
        Action(Runnable runnable) {
            super(runnable, null);
        }

        @Override
        protected void setRawResult(Object value) {}
    }

    static final class Calling<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
        private final Callable<? extends T> callable;
        private T result;

        Calling(Callable<? extends T> callable) {
            this.callable = Objects.requireNonNull(callable);
        }

        public T getRawResult() {
            return result;
        }

        protected void setRawResult(T value) {
            result = value;
        }

        protected boolean exec() {
            try {
                result = callable.call();
                return true;
            } catch (RuntimeException thrown) {
                throw thrown;
            } catch (Exception thrown) {
                throw new RuntimeException(thrown);
            }
        }

        public void run() {
            invoke();
        }

        @Override
        public String toString() {
            return super.toString() + "[Wrapped task = " + callable + ']';
        }
    }
}
