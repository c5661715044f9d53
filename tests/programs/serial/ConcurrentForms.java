// no-rom: serialisation reflects on the library's classes
// no-stress: it writes and reads some hundreds of streams
import static probe.Probe.show;
import static probe.Probe.showKind;
import static streams.Streams.check;
import static streams.Streams.copy;
import static streams.Streams.digest;
import static streams.Streams.edit;
import static streams.Streams.open;
import static streams.Streams.write;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** The streams of locks, blocking queues and the other classes of java.util.concurrent. */
public class ConcurrentForms {
    public static void main(String[] args) throws Exception {
        queues();
        rings();
        sorted();
        locks();
        synchronizers();
        tasks();
        others();
    }

    static final class Named extends LinkedBlockingQueue<String> {
        final String name = "named".toUpperCase();

        Named() {
            super(3);
        }
    }

    static Object drained(BlockingQueue<?> queue) {
        List<Object> elements = new ArrayList<>(List.of(queue.remainingCapacity()));
        queue.drainTo(elements);
        return elements;
    }

    static void queues() throws Exception {
        List<String> some = List.of("pear", "fig", "plum", "apple");
        PriorityBlockingQueue<String> reversed = new PriorityBlockingQueue<>(1, Comparator.reverseOrder());
        reversed.addAll(some);
        Named named = new Named();
        named.add("one");
        for (BlockingQueue<?> queue : List.<BlockingQueue<?>>of(new ArrayBlockingQueue<>(2),
                new ArrayBlockingQueue<>(6, true, some), new LinkedBlockingQueue<>(5), new LinkedBlockingQueue<>(some),
                new LinkedBlockingDeque<>(2), new LinkedBlockingDeque<>(some), new PriorityBlockingQueue<>(),
                new PriorityBlockingQueue<>(some), reversed, new SynchronousQueue<>(), new SynchronousQueue<>(true),
                new LinkedTransferQueue<>(some), named)) {
            check(queue.getClass().getSimpleName(), queue, ConcurrentForms::drained);
        }
        show("subclass", () -> copy(named).name);
        show("delay queue", () -> write(new DelayQueue<>()));
        for (BlockingQueue<Object> queue : List.<BlockingQueue<Object>>of(new ArrayBlockingQueue<>(1),
                new LinkedBlockingQueue<>(1), new LinkedBlockingDeque<>(1))) {
            queue.add(queue);
            BlockingQueue<Object> read = copy(queue);
            Thread putter = new Thread(() -> show("put", () -> read.offer("next", 1, TimeUnit.DAYS)));
            putter.start();
            boolean holdsItself = read.take() == read;
            Object next = read.take();
            putter.join();
            show("in itself", () -> holdsItself + " " + next);
        }
    }

    /** The stream has the array, so it shows where the queue begins in that. */
    static void rings() throws Exception {
        Random random = new Random(1);
        ArrayBlockingQueue<Integer> queue = new ArrayBlockingQueue<>(5);
        int digest = 0;
        for (int i = 0; i < 150; i++) {
            int value = random.nextInt(6);
            switch (random.nextInt(12)) {
                case 0, 1 -> queue.poll();
                case 2 -> queue.remove(value);
                case 3 -> queue.removeIf(element -> element % 3 == value);
                case 4 -> queue.drainTo(new ArrayList<>(), 2);
                case 5 -> queue = copy(queue);
                default -> queue.offer(value);
            }
            if (i % 40 == 39) {
                queue.clear();
            }
            digest = 31 * digest + Arrays.hashCode(write(queue));
        }
        System.out.println("rings: " + digest);
        byte[] stream = write(new ArrayBlockingQueue<>(7, false, List.of("a")));
        show("wrong count", () -> open(edit(stream, "xp\0\0\0\1\0\0\0\1", "xp\0\0\0\2\0\0\0\1")).readObject());
    }

    static void sorted() throws Exception {
        ConcurrentSkipListSet<String> set = new ConcurrentSkipListSet<>(Comparator.reverseOrder());
        set.addAll(List.of("a", "b", "c", "d"));
        check("set", set);
        check("empty set", new ConcurrentSkipListSet<>());
        check("subset", set.subSet("d", false, "a", true));
        check("descending set", set.descendingSet());
        ConcurrentSkipListMap<Integer, Object> map = new ConcurrentSkipListMap<>(Map.of(1, "a", 2, "b", 3, "c"));
        check("head", map.headMap(2, true));
        check("descending tail", map.descendingMap().tailMap(2, false));
        check("clone", map.clone());
        show("keys", () -> write(map.keySet()));
        show("view follows", () -> {
            List<Map<Integer, Object>> both = copy(List.of(map, map.tailMap(2)));
            both.get(0).put(7, "g");
            return both;
        });
        showKind("bound holds", () -> copy(map.headMap(2)).put(2, "b"));
        map.put(0, map.tailMap(2));
        show("view in its map", () -> copy(map));
    }

    static String state(Object lock) {
        return lock.toString().substring(lock.toString().indexOf('['));
    }

    /** Has another thread signal the condition, which must belong to the lock. */
    static boolean isSignalled(Lock lock, Condition condition) throws InterruptedException {
        lock.lock();
        new Thread(() -> {
            lock.lock();
            condition.signal();
            lock.unlock();
        }).start();
        return condition.await(1, TimeUnit.DAYS);
    }

    static void locks() {
        for (boolean fair : new boolean[] {false, true}) {
            ReentrantLock lock = new ReentrantLock(fair);
            ReentrantReadWriteLock whole = new ReentrantReadWriteLock(fair);
            check("free", whole, read -> read.isFair() + state(read));
            for (Lock each : List.of(lock, whole.writeLock())) {
                each.lock();
                each.lock();
                Object[] parts = {each.newCondition(), each, each.newCondition()};
                check("conditions", parts, read -> state(read[1]));
                show("signalled", () -> {
                    Object[] read = copy(parts);
                    return isSignalled((Lock) read[1], (Condition) read[0]);
                });
            }
            whole.readLock().lock();
            check("held", whole, read -> read.readLock().tryLock() + " " + read.writeLock().tryLock() + state(read));
            check("read side", whole.readLock(), ConcurrentForms::state);
            check("semaphore", new Semaphore(fair ? -2 : 3, fair), read -> read.isFair() + state(read));
        }
        StampedLock stamped = new StampedLock();
        stamped.writeLock();
        check("stamped", stamped, read -> state(read) + (read.tryReadLock() != 0));
    }

    static final class Gate extends AbstractQueuedSynchronizer {
        final Condition opened = new ConditionObject() {};

        Gate() {
            setState(3);
        }

        @Override
        protected boolean isHeldExclusively() {
            return true;
        }
    }

    static final class Wide extends AbstractQueuedLongSynchronizer {
        Wide() {
            setState(1L << 40);
        }
    }

    static void synchronizers() {
        Gate gate = new Gate();
        check("own", gate, read -> state(read)
                + read.hasWaiters((AbstractQueuedSynchronizer.ConditionObject) read.opened));
        check("own condition first", List.of(gate.opened, gate), read -> ((Gate) read.get(1)).opened == read.get(0));
        check("own, long", new Object[] {new Wide().new ConditionObject(), new Wide()}, read -> state(read[1]));
    }

    static final class Work implements Runnable, Callable<String>, Serializable {
        public void run() {}

        public String call() {
            return "called";
        }
    }

    static final class Computing extends RecursiveTask<String> {
        protected String compute() {
            return "computed";
        }
    }

    static final class Counted extends CountedCompleter<Void> {
        Counted(Counted completer) {
            super(completer, 2);
        }

        public void compute() {}
    }

    static void tasks() {
        Runnable runnable = new Work();
        Callable<String> callable = new Work();
        for (ForkJoinTask<?> task : List.of(new Computing(), ForkJoinTask.adapt(runnable), ForkJoinTask.adapt(callable),
                ForkJoinTask.adapt(runnable, "given"))) {
            task.setForkJoinTaskTag((short) 5);
            check("new task", task, read -> read.getForkJoinTaskTag() + " " + read.invoke());
            task.invoke();
            check("  done", task, ForkJoinTask::join);
            task.reinitialize();
            task.cancel(false);
            check("  cancelled", task, ForkJoinTask::isCancelled);
        }
        show("interruptible", () -> {
            // The method is newer than the release that this is compiled for.
            Object task = ForkJoinTask.class.getMethod("adaptInterruptible", Callable.class).invoke(null, callable);
            return digest(write(task)) + " " + ((ForkJoinTask<?>) copy(task)).invoke();
        });
        check("completer", new Counted(new Counted(null)), read -> read.getRoot().getPendingCount());
        Computing failed = new Computing();
        Error error = new Error("failed");
        error.setStackTrace(new StackTraceElement[0]);
        failed.completeExceptionally(error);
        show("failed", () -> digest(write(failed)) + " " + copy(failed).isCompletedAbnormally());
    }

    static final class Sum implements LongBinaryOperator, DoubleBinaryOperator, Serializable {
        public long applyAsLong(long a, long b) {
            return a + b;
        }

        public double applyAsDouble(double a, double b) {
            return a + b;
        }
    }

    static void others() {
        LongAccumulator longs = new LongAccumulator(new Sum(), 2);
        longs.accumulate(5);
        check("long accumulator", longs, read -> read.getThenReset() + " " + read);
        DoubleAccumulator doubles = new DoubleAccumulator(new Sum(), 0.5);
        doubles.accumulate(5);
        check("double accumulator", doubles, read -> read.getThenReset() + " " + read);
        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>(Map.of("a", 1));
        check("values", map.values());
        check("entries", map.entrySet());
        ThreadLocalRandom random = ThreadLocalRandom.current();
        show("random", () -> write(random).length + " " + (copy(random) == random));
    }
}
