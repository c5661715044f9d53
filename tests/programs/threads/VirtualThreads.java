// release: 25
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Builders of threads, virtual threads and scoped values. */
public class VirtualThreads {
    static final Runnable NOTHING = () -> {};

    public static void main(String[] args) throws Exception {
        builders();
        life();
        executors();
        scopedValues();
        durations();
    }

    static String describe(Thread thread) {
        return List.of(thread.getName(), thread.isVirtual(), thread.isDaemon(), thread.getPriority(), thread.getState(),
                thread.getThreadGroup().getName()).toString();
    }

    static void builders() throws Exception {
        for (Thread.Builder builder : List.of(Thread.ofPlatform(), Thread.ofVirtual())) {
            show("plain", () -> describe(builder.unstarted(NOTHING)));
            builder.name("worker-", 8).unstarted(NOTHING);
            ThreadFactory factory = builder.factory();
            builder.name("one");
            show("names", () -> factory.newThread(NOTHING).getName() + factory.newThread(NOTHING).getName()
                    + builder.unstarted(NOTHING).getName());
            show("negative", () -> builder.name("x", -1));
            showKind("no task", () -> builder.start(null));
            InheritableThreadLocal<String> local = new InheritableThreadLocal<>();
            local.set("parent's");
            for (boolean inherits : new boolean[] {true, false}) {
                builder.inheritInheritableThreadLocals(inherits).start(() -> show("local", local::get)).join();
            }
            builder.uncaughtExceptionHandler((thread, thrown) ->
                    System.out.println(thread.getName() + " threw " + thrown))
                    .start(() -> Objects.checkIndex(1, 0)).join();
        }
        ThreadGroup group = new ThreadGroup("low");
        group.setMaxPriority(3);
        show("platform", () -> describe(Thread.ofPlatform().group(group).priority(9).daemon().stackSize(1 << 20)
                .unstarted(NOTHING)));
        showKind("priority", () -> Thread.ofPlatform().priority(11));
        showKind("stack", () -> Thread.ofPlatform().stackSize(-1));
    }

    static String text(Thread thread) {
        return thread.toString().replace("#" + thread.threadId(), "#");
    }

    static void life() throws Exception {
        CountDownLatch gate = new CountDownLatch(1);
        Thread thread = Thread.ofVirtual().name("waiter").unstarted(() -> {
            show("inside", () -> describe(Thread.currentThread()) + describe(new Thread("child")));
            showKind("wait", gate::await);
        });
        thread.run();
        thread.setPriority(9);
        show("daemon", () -> {
            thread.setDaemon(false);
            return text(thread);
        });
        System.out.println(text(thread) + " " + text(Thread.ofVirtual().unstarted(NOTHING)));
        int count = Thread.activeCount();
        thread.start();
        while (thread.getState() != Thread.State.WAITING || LockSupport.getBlocker(thread) == null) {
            Thread.yield();
        }
        show("not counted", () -> List.of(Thread.activeCount() - count, thread.getThreadGroup().activeCount(),
                Thread.getAllStackTraces().containsKey(thread), thread.getThreadGroup().getParent().getName()));
        show("twice", () -> {
            thread.start();
            return null;
        });
        thread.interrupt();
        thread.join();
        System.out.println(text(thread) + " " + thread.getThreadGroup());
        Thread.startVirtualThread(() -> System.out.println("started " + Thread.currentThread().isVirtual())).join();
    }

    static void executors() throws Exception {
        CountDownLatch all = new CountDownLatch(40);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
        try (executor) {
            for (int i = 0; i < 40; i++) {
                executor.submit(() -> {
                    all.countDown();
                    all.await();
                    return threads.add(Thread.currentThread());
                });
            }
        }
        show("closed", () -> threads.size() + " " + executor.isTerminated());
        showKind("refused", () -> executor.execute(NOTHING));
        ExecutorService stopped = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory());
        stopped.execute(() -> showKind("sleeper", () -> Thread.sleep(Long.MAX_VALUE)));
        show("stopped", () -> stopped.shutdownNow() + " " + stopped.awaitTermination(1, TimeUnit.DAYS));
        showKind("no thread", () -> Executors.newThreadPerTaskExecutor(task -> null).execute(NOTHING));
    }

    static void durations() throws Exception {
        for (Duration duration : List.of(Duration.ofNanos(-1_500_000_001), Duration.ofSeconds(90_000, 7),
                Duration.ofNanos(Long.MAX_VALUE).plusNanos(1), Duration.ofNanos(Long.MIN_VALUE).minusNanos(1),
                Duration.ofSeconds(Long.MIN_VALUE), Duration.ofSeconds(Long.MAX_VALUE, 999_999_999))) {
            System.out.println(Arrays.stream(TimeUnit.values()).map(unit -> unit.convert(duration)).toList());
        }
        show("units", () -> TimeUnit.HOURS.toChronoUnit() + " " + TimeUnit.of(ChronoUnit.MICROS));
        show("weeks", () -> TimeUnit.of(ChronoUnit.WEEKS));
        Thread sleeper = new Thread(() -> showKind("for ever", () -> Thread.sleep(ChronoUnit.FOREVER.getDuration())));
        show("unstarted", () -> sleeper.join(Duration.ZERO));
        sleeper.start();
        Thread.sleep(Duration.ofDays(-1));
        show("alive", () -> sleeper.join(Duration.ZERO) + " " + sleeper.join(Duration.ofNanos(1)));
        sleeper.interrupt();
        show("ended", () -> sleeper.join(Duration.ofDays(1)));
    }

    static void scopedValues() throws Exception {
        ScopedValue<String> name = ScopedValue.newInstance();
        ScopedValue<Integer> depth = ScopedValue.newInstance();
        show("unbound", name::get);
        showKind("null fallback", () -> name.orElse(null));
        show("own exception", () -> name.orElseThrow(() -> new Error("none")));
        ScopedValue.Carrier carrier = ScopedValue.where(name, "first").where(depth, 1).where(name, "outer");
        show("carrier", () -> carrier.get(name) + carrier.get(depth));
        show("absent", () -> carrier.get(ScopedValue.newInstance()));
        carrier.call(() -> {
            show("inner", () -> ScopedValue.where(name, null).call(() -> name.get() + name.isBound() + depth.get()));
            show("thrown", () -> ScopedValue.where(depth, 2).call(() -> {
                throw new IOException("at " + depth.get());
            }));
            Thread.startVirtualThread(() -> show("another thread", () -> name.orElse("unbound"))).join();
            show("outer", () -> name.get() + depth.get());
            return null;
        });
        show("after", () -> name.isBound() || depth.isBound());
    }
}
