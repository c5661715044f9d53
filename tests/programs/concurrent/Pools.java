import static java.util.concurrent.TimeUnit.*;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

/** Futures, and the executors that run them. */
public class Pools {
    static String state(Object described) {
        return described.toString().replaceFirst("^[^\\[]*", "");
    }

    static <T> T fail() {
        throw new IllegalStateException("no");
    }

    static void tasks() {
        FutureTask<Integer> task = new FutureTask<>(() -> 42);
        showKind("early", () -> task.get(1, MILLISECONDS));
        task.run();
        show("run", () -> task.get() + " " + task.cancel(true) + state(task));
        FutureTask<Integer> failing = new FutureTask<>(Pools::fail);
        failing.run();
        show("failed", failing::get);
        FutureTask<Integer> cancelled = new FutureTask<>(() -> 1);
        show("cancelled", () -> cancelled.cancel(false) + state(cancelled) + cancelled.get());
    }

    static void growth() throws Exception {
        CountDownLatch started = new CountDownLatch(2);
        CountDownLatch interrupted = new CountDownLatch(2);
        Runnable blocked = () -> {
            started.countDown();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException expected) {
                interrupted.countDown();
            }
        };
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 2, 1, DAYS, new ArrayBlockingQueue<>(1));
        for (int i = 0; i < 3; i++) {
            pool.execute(blocked);
        }
        started.await();
        show("full", () -> state(pool) + pool.getTaskCount() + pool.getLargestPoolSize());
        showKind("rejected", () -> pool.execute(blocked));
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        show("caller runs", () -> pool.submit(() -> Thread.currentThread().getName()).get());
        show("stopped", () -> pool.shutdownNow().size() + " " + pool.awaitTermination(1, DAYS) + pool.getCompletedTaskCount());
        show("interrupted", interrupted::getCount);
        for (int[] sizes : new int[][] {{-1, 1, 0}, {0, 0, 0}, {2, 1, 0}, {1, 1, -1}}) {
            showKind("sizes", () -> new ThreadPoolExecutor(sizes[0], sizes[1], sizes[2], DAYS, new SynchronousQueue<>()));
        }
    }

    static void invoking(ExecutorService pool) throws Exception {
        Callable<Integer> endless = () -> new SynchronousQueue<Integer>().take();
        List<Callable<Integer>> squares = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            int number = i;
            squares.add(() -> number * number);
        }
        int sum = 0;
        for (Future<Integer> square : pool.invokeAll(squares)) {
            sum += square.get();
        }
        System.out.println("sum: " + sum);
        show("any", () -> pool.invokeAny(List.of(Pools::fail, () -> 7, endless)));
        show("none", () -> pool.invokeAny(List.of(Pools::fail)));
        show("late", () -> pool.invokeAll(List.of(endless), 2, MILLISECONDS).get(0).isCancelled());
        pool.shutdown();
        show("ended", () -> pool.awaitTermination(1, DAYS) + " " + pool.isTerminated());
        showKind("after the end", () -> pool.submit(endless));
    }

    static void scheduling() throws Exception {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);
        ScheduledFuture<?> distant = timer.schedule(() -> 1, 36, HOURS);
        show("soon", () -> timer.schedule(() -> "due", 2, MILLISECONDS).get() + " " + distant.getDelay(DAYS));
        AtomicInteger runs = new AtomicInteger();
        show("periodic", () -> timer.scheduleAtFixedRate(() -> {
            if (runs.incrementAndGet() == 3) {
                fail();
            }
        }, 0, 1, MILLISECONDS).get());
        ScheduledFuture<?> repeating = timer.scheduleWithFixedDelay(runs::get, 1, 1, DAYS);
        timer.shutdown();
        show("shut down", () -> runs + " " + repeating.isCancelled() + " " + distant.isCancelled());
        timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        show("dropped", () -> timer.awaitTermination(1, DAYS) + " " + distant.isCancelled());
    }

    static void stages() {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        StringBuilder order = new StringBuilder();
        for (String name : List.of("a", "b")) {
            CompletableFuture<Void> step = source.thenRun(() -> order.append(name));
            step.thenRun(() -> order.append(1));
            step.thenRun(() -> order.append(2));
        }
        CompletableFuture<Integer> last = source;
        for (int i = 0; i < 200; i++) {
            last = last.thenApply(number -> number + 1);
        }
        CompletableFuture<Integer> end = last;
        show("chain", () -> state(source) + source.complete(1) + source.complete(2) + end.join() + order);
        show("async", () -> CompletableFuture.supplyAsync(() -> 2).thenCombineAsync(source, Integer::sum)
                .thenCompose(sum -> CompletableFuture.supplyAsync(() -> sum * 2)).get());
        CompletableFuture<Integer> failed = source.thenApply(number -> fail());
        show("join", failed::join);
        show("get", failed::get);
        show("handled", () -> failed.handle((value, thrown) -> thrown).join() + " " + failed.exceptionally(thrown -> 0).join());
        show("all", () -> CompletableFuture.allOf(source, failed).join());
        show("any", () -> CompletableFuture.anyOf(new CompletableFuture<>(), source, failed).join());
        show("either", () -> new CompletableFuture<Integer>().applyToEither(source, number -> -number).join());
        show("timeout", () -> new CompletableFuture<>().orTimeout(1, MILLISECONDS).get());
        CompletableFuture<Integer> cancelled = new CompletableFuture<>();
        show("cancel", () -> cancelled.cancel(true) + state(cancelled) + state(cancelled.copy()));
        show("cancelled", cancelled::join);
        showKind("minimal", () -> ((CompletableFuture<Integer>) source.minimalCompletionStage().thenApply(n -> n)).join());
    }

    static void inheritance() throws Exception {
        ThreadLocal<String> plain = new ThreadLocal<>();
        ThreadLocal<String> passed = new InheritableThreadLocal<>() {
            protected String childValue(String parent) {
                return parent + "'s child";
            }
        };
        plain.set("main");
        passed.set("main");
        ExecutorService pool = Executors.newSingleThreadExecutor();
        show("inherited", () -> pool.submit(() -> plain.get() + ", " + passed.get()).get() + ", " + plain.get());
        pool.shutdown();
        FutureTask<String> task = new FutureTask<>(passed::get);
        new Thread(null, task, "orphan", 0, false).start();
        show("not inherited", task::get);
    }

    public static void main(String[] args) throws Exception {
        inheritance();
        tasks();
        growth();
        invoking(Executors.newFixedThreadPool(3));
        invoking(Executors.newCachedThreadPool());
        scheduling();
        stages();
    }
}
