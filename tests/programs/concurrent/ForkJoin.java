// release: 25
// no-rom: a joiner's exception is made by reflection
// no-stress: it forks some thousands of tasks
import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** Fork/join pools and their tasks. */
public class ForkJoin {
    public static void main(String[] args) throws Exception {
        for (int parallelism : new int[] {1, 4}) {
            try (ForkJoinPool pool = new ForkJoinPool(parallelism)) {
                splitting(pool);
            }
        }
        splitting(ForkJoinPool.commonPool());
        try (ForkJoinPool pool = new ForkJoinPool(1)) {
            outcomes(pool);
            insideWorker();
            blocking(pool);
            scheduling(pool);
        }
        completers();
        ending();
        settings();
        common();
    }

    static final class Fibonacci extends RecursiveTask<Integer> {
        final int n;

        Fibonacci(int n) {
            this.n = n;
        }

        protected Integer compute() {
            if (n < 2) {
                return n;
            } else if (n % 7 == 0) {
                Thread.yield();
            }
            Fibonacci first = new Fibonacci(n - 1);
            Fibonacci second = new Fibonacci(n - 2);
            if (n % 2 == 0) {
                invokeAll(first, second);
            } else {
                first.fork();
                second.fork();
            }
            return first.join() + second.join();
        }
    }

    static final class Sum extends CountedCompleter<Long> {
        final int from;
        final int to;
        final AtomicLong total = new AtomicLong();

        Sum(Sum parent, int from, int to) {
            super(parent);
            this.from = from;
            this.to = to;
        }

        public void compute() {
            int end = to;
            for (; end - from > 1; end = from + end >> 1) {
                addToPendingCount(1);
                new Sum(this, from + end >> 1, end).fork();
            }
            total.addAndGet(from == -1000 ? (Long) fail(new ArithmeticException("part")) : from);
            tryComplete();
        }

        @Override
        public void onCompletion(CountedCompleter<?> caller) {
            if (getCompleter() instanceof Sum parent) {
                parent.total.addAndGet(total.get());
            }
        }

        @Override
        public Long getRawResult() {
            return total.get();
        }
    }

    static void splitting(ForkJoinPool pool) {
        show("fibonacci", () -> pool.invoke(new Fibonacci(16)));
        show("sum", () -> pool.invoke(new Sum(null, 0, 2000)));
        show("failing sum", () -> causes(pool.submit(new Sum(null, -1010, 0))).replaceAll(":.*", ""));
        show("in order", () -> pool.invoke(ForkJoinTask.adapt(() -> {
            List<ForkJoinTask<Integer>> tasks = IntStream.range(0, 500)
                    .mapToObj(i -> ForkJoinTask.adapt(() -> i).fork())
                    .toList();
            return tasks.stream().mapToInt(ForkJoinTask::join).sum();
        })));
        show("invokeAll", () -> pool.invokeAll(List.<Callable<Integer>>of(() -> 1, () -> 2)).get(1).resultNow());
        show("uninterruptibly", () -> pool.invokeAllUninterruptibly(List.<Callable<Integer>>of(() -> 1)).get(0)
                .state());
        show("invokeAny", () -> pool.invokeAny(List.<Callable<Integer>>of(() -> Integer.parseInt(""), () -> 2)));
        show("quiet", () -> pool.awaitQuiescence(1, DAYS) + " " + pool.getQueuedTaskCount());
    }

    static String causes(Throwable thrown) {
        return thrown == null ? "" : thrown + " < " + causes(thrown.getCause());
    }

    static String causes(ForkJoinTask<?> task) {
        task.quietlyJoin();
        return String.valueOf(task.getException());
    }

    static void describe(String label, ForkJoinTask<?> task) {
        task.quietlyJoin();
        System.out.println(label + ": " + task.state() + " " + task.isCancelled() + " " + task.isCompletedNormally()
                + " "
                + task.isCompletedAbnormally() + " " + causes(task.getException()));
        show("  join", task::join);
        show("  get", task::get);
        show("  result", task::resultNow);
        show("  exception", task::exceptionNow);
    }

    static <X extends Throwable> Object fail(X thrown) throws X {
        throw thrown;
    }

    static void outcomes(ForkJoinPool pool) {
        describe("value", pool.submit(() -> {}, "given"));
        describe("unchecked", pool.submit(() -> fail(new IllegalStateException("state"))));
        describe("no cause", pool.submit(() -> fail(new ArithmeticException("sum"))));
        describe("checked", pool.submit(() -> fail(new IOException("io"))));
        describe("adapted", pool.submit(ForkJoinTask.adapt(() -> fail(new IOException("io")))));
        describe("own class", pool.submit(() -> fail(new Error("own") {})));
        for (ForkJoinTask<?> task : List.of(new Fibonacci(1), ForkJoinTask.adaptInterruptible(() -> 1))) {
            show("running", task::resultNow);
            show("timeout", () -> task.get(1, MILLISECONDS));
            show("quietly", () -> task.quietlyJoinUninterruptibly(1, MILLISECONDS));
            Thread.currentThread().interrupt();
            show("interrupted", task::get);
            show("cancel", () -> task.cancel(true) + " " + task.cancel(true));
            describe("cancelled", task);
            task.reinitialize();
            task.completeExceptionally(new IOException("given"));
            describe("completed", task);
            task.reinitialize();
            show("again", () -> task.invoke() + " " + task.cancel(true));
            show("tags", () -> task.setForkJoinTaskTag((short) -3) + " " + task.compareAndSetForkJoinTaskTag((short) 0,
                    (short) 1) + " " + task.compareAndSetForkJoinTaskTag((short) -3, (short) 9) + " "
                    + task.getForkJoinTaskTag() + " " + task.isCompletedNormally());
        }
        showKind("null", () -> pool.execute((Runnable) null));
        showKind("null among them", () -> ForkJoinTask.invokeAll(new Fibonacci(1), null, new Fibonacci(1)));
    }

    static void insideWorker() {
        ForkJoinPool pool = new ForkJoinPool(1);
        RecursiveAction action = new RecursiveAction() {
            protected void compute() {
                Fibonacci first = new Fibonacci(3);
                Fibonacci second = new Fibonacci(4);
                first.fork();
                second.fork();
                System.out.println(inForkJoinPool() + " " + (getPool() == pool) + " " + getQueuedTaskCount() + " "
                        + (peekNextLocalTask() == second) + " " + first.tryUnfork() + " " + second.tryUnfork() + " "
                        + (pollNextLocalTask() == first) + " " + pollTask() + " " + Thread.currentThread().isDaemon());
                first.fork();
                second.fork();
                helpQuiesce();
                System.out.println(first.resultNow() + " " + second.resultNow());
            }
        };
        try (pool) {
            pool.invoke(action);
        }
        show("outside", () -> ForkJoinTask.inForkJoinPool() + " " + ForkJoinTask.getPool());
    }

    /** Each wait needs a task that the pool's one worker could not run. */
    static void blocking(ForkJoinPool pool) {
        show("future", () -> pool.submit(() -> CompletableFuture.supplyAsync(() -> 1, pool).join()).get());
        show("queue", () -> pool.submit(() -> {
            BlockingQueue<Integer> queue = new LinkedBlockingQueue<>();
            pool.execute(() -> queue.add(2));
            return queue.take();
        }).get());
        show("phaser", () -> {
            Phaser phaser = new Phaser(20);
            return pool.invokeAll(Collections.<Callable<Integer>>nCopies(20, phaser::arriveAndAwaitAdvance)).get(19)
                    .get();
        });
        show("managed", () -> pool.submit(() -> awaitAnother(pool)).get());
        show("interrupt", () -> {
            CountDownLatch started = new CountDownLatch(1);
            CompletableFuture<Throwable> seen = new CompletableFuture<>();
            Future<?> sleeper = pool.submit(() -> {
                try {
                    started.countDown();
                    new CountDownLatch(1).await();
                } catch (InterruptedException interrupt) {
                    seen.complete(interrupt);
                }
            });
            started.await();
            return sleeper.cancel(true) + " " + seen.get();
        });
    }

    static Object awaitAnother(ForkJoinPool pool) throws InterruptedException {
        CountDownLatch latch = new CountDownLatch(1);
        pool.execute(latch::countDown);
        ForkJoinPool.managedBlock(new ForkJoinPool.ManagedBlocker() {
            public boolean block() throws InterruptedException {
                latch.await();
                return true;
            }

            public boolean isReleasable() {
                return latch.getCount() == 0;
            }
        });
        return latch.getCount();
    }

    static void scheduling(ForkJoinPool pool) {
        show("delayed", () -> pool.schedule(() -> "due", 2, MILLISECONDS).get());
        show("periodic", () -> {
            AtomicInteger runs = new AtomicInteger();
            ScheduledFuture<?> task = pool.scheduleAtFixedRate(() -> Objects.checkIndex(runs.incrementAndGet(), 3), 0,
                    1,
                    MILLISECONDS);
            ((ForkJoinTask<?>) task).quietlyJoin();
            return task.state() + " " + runs;
        });
        showKind("no period", () -> pool.scheduleWithFixedDelay(() -> {}, 0, 0, DAYS));
        Callable<String> endless = () -> new SynchronousQueue<String>().take();
        showKind("timed out", () -> pool.submitWithTimeout(endless, 1, MILLISECONDS, null).join());
        show("in time", () -> pool.submitWithTimeout(() -> "quick", 1, DAYS, null).join());
        CompletableFuture<String> later = new CompletableFuture<>();
        show("fallback", () -> pool.submitWithTimeout(later::join, 1, MILLISECONDS, task -> task.complete("late"))
                .join());
        later.complete("");
    }

    static void completers() {
        List<String> events = new ArrayList<>();
        class Named extends CountedCompleter<Void> {
            final String name;

            Named(String name, Named completer, int pending) {
                super(completer, pending);
                this.name = name;
            }

            public void compute() {}

            @Override
            public void onCompletion(CountedCompleter<?> caller) {
                events.add(name + " by " + ((Named) caller).name);
            }

            @Override
            public boolean onExceptionalCompletion(Throwable thrown, CountedCompleter<?> caller) {
                events.add(name + " failed by " + ((Named) caller).name);
                return getPendingCount() < 2;
            }
        }
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Named root = new Named("root", null, random.nextInt(3));
            Named middle = new Named("middle", root, random.nextInt(3));
            Named leaf = new Named("leaf", middle, random.nextInt(2));
            for (int step = 0; step < 3; step++) {
                Named task = List.of(root, middle, leaf, leaf).get(random.nextInt(4));
                switch (random.nextInt(7)) {
                    case 0 -> task.complete(null);
                    case 1 -> task.completeExceptionally(new Error());
                    case 2 -> task.propagateCompletion();
                    case 3 -> events.add((task.nextComplete() != null) + " " + (task.firstComplete() != null));
                    default -> task.tryComplete();
                }
            }
            List.of(root, middle, leaf).forEach(task -> events.add(task.state() + " " + task.getPendingCount()));
        }
        System.out.println("completers: " + events.size() + " " + events.hashCode());
    }

    static String text(ForkJoinPool pool) {
        return pool.toString().replaceAll(".*\\[|steals = \\d+", "");
    }

    static void ending() throws Exception {
        ForkJoinPool pool = new ForkJoinPool(1);
        System.out.println(text(pool));
        CountDownLatch started = new CountDownLatch(1);
        Semaphore gate = new Semaphore(0);
        Callable<String> waiter = () -> {
            started.countDown();
            gate.acquire();
            return ForkJoinTask.adapt(() -> "forked after the shutdown").fork().join();
        };
        ForkJoinTask<String> first = pool.submit(waiter);
        started.await();
        ForkJoinTask<Integer> second = pool.submit(new Fibonacci(5));
        ScheduledFuture<?> periodic = pool.scheduleAtFixedRate(() -> {}, 1, 1, DAYS);
        ScheduledFuture<String> delayed = pool.schedule(() -> "delayed", 5, MILLISECONDS);
        pool.shutdown();
        showKind("refused", () -> pool.submit(() -> 1));
        show("shut down", () -> pool.isShutdown() + " " + pool.isTerminated() + " "
                + pool.awaitTermination(1, MILLISECONDS));
        gate.release();
        show("ended", () -> List.of(pool.awaitTermination(1, DAYS), first.get(), second.get(), delayed.get(),
                periodic.isCancelled(), pool.getPoolSize(), pool.isTerminating()));

        ForkJoinPool stopped = new ForkJoinPool(1);
        CountDownLatch running = new CountDownLatch(1);
        ForkJoinTask<?> joiner = stopped.submit(() -> {
            running.countDown();
            gate.acquireUninterruptibly();
            return new Fibonacci(1).join();
        });
        running.await();
        ForkJoinTask<?> queued = stopped.submit(new Fibonacci(2));
        Future<?> far = stopped.schedule(() -> 1, 1, DAYS);
        show("queued", () -> stopped.getQueuedSubmissionCount() + " " + stopped.getActiveThreadCount());
        show("stop", stopped::shutdownNow);
        gate.release();
        show("stopped", () -> List.of(stopped.awaitTermination(1, DAYS), queued.isCancelled(), far.isCancelled(),
                joiner.isCompletedAbnormally()));
    }

    static void settings() throws Exception {
        showKind("no parallelism", () -> new ForkJoinPool(0));
        showKind("no factory", () -> new ForkJoinPool(1, null, null, false));
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        ForkJoinPool.ForkJoinWorkerThreadFactory factory = owner -> new ForkJoinWorkerThread(owner) {
            @Override
            protected void onStart() {
                events.add(getName().replaceAll("\\d+", "N"));
            }

            @Override
            protected void onTermination(Throwable failure) {
                events.add("ended by " + failure);
            }
        };
        try (ForkJoinPool pool = new ForkJoinPool(1, factory, (thread, thrown) -> events.add("handled " + thrown),
                true)) {
            pool.execute(() -> fail(new Error("lost")));
            System.out.println(events.take() + ", " + events.take());
            pool.execute(() -> IntStream.range(0, 3).forEach(i -> pool.execute(() -> events.add("in order " + i))));
            System.out.println(events.take() + ", " + events.take() + ", " + events.take());
            show("parallelism", () -> pool.setParallelism(3) + " " + pool.getParallelism() + " " + pool.getAsyncMode());
        }
        System.out.println(events.take());
        try (ForkJoinPool full = new ForkJoinPool(1, factory, null, false, 0, 1, 1, null, 1, DAYS)) {
            show("saturated", () -> causes(full.submit(() -> awaitAnother(full))));
        }
    }

    static void common() {
        ForkJoinPool pool = ForkJoinPool.commonPool();
        pool.shutdown();
        pool.close();
        show("common", () -> pool.shutdownNow() + " " + pool.isShutdown() + " "
                + pool.awaitTermination(1, MILLISECONDS));
        show("default executor", () -> new CompletableFuture<>().defaultExecutor() == pool);
        show("worker", () -> {
            CompletableFuture<Thread> seen = new CompletableFuture<>();
            CompletableFuture.runAsync(() -> seen.complete(Thread.currentThread()));
            Thread worker = seen.get();
            return worker.getName().replaceAll("\\d+", "N") + " " + worker.getThreadGroup().getName();
        });
    }
}
