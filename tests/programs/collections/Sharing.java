// no-stress: needs many time slices
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import script.Script;

/** Atomics and ConcurrentHashMap lose no update when threads are preempted in them. */
public class Sharing {
    static final int THREADS = 4;
    static final int ROUNDS = 20_000;

    static void together(IntConsumer task) throws InterruptedException {
        List<Thread> threads = IntStream.range(0, THREADS).mapToObj(id -> new Thread(() -> task.accept(id))).toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static void counters() throws InterruptedException {
        AtomicInteger ints = new AtomicInteger();
        AtomicLong longs = new AtomicLong();
        AtomicReference<Integer> boxes = new AtomicReference<>(0);
        AtomicBoolean locked = new AtomicBoolean();
        int[] guarded = {0};
        together(id -> {
            for (int i = 0; i < ROUNDS; i++) {
                ints.incrementAndGet();
                longs.addAndGet(1L << 32);
                boxes.updateAndGet(n -> n + 1);
                while (!locked.compareAndSet(false, true)) {
                    Thread.yield();
                }
                guarded[0] = Math.addExact(guarded[0], 1);
                locked.set(false);
            }
        });
        System.out.println(ints + " " + longs + " " + boxes + " " + guarded[0]);
    }

    static void maps() throws InterruptedException {
        ConcurrentHashMap<Integer, Integer> counts = new ConcurrentHashMap<>();
        ConcurrentHashMap<Integer, Integer> cache = new ConcurrentHashMap<>();
        AtomicInteger computed = new AtomicInteger();
        AtomicInteger lost = new AtomicInteger();
        together(id -> {
            for (int i = 0; i < ROUNDS; i++) {
                counts.merge(i % 5, 1, Integer::sum);
                cache.computeIfAbsent(i * 31, key -> computed.incrementAndGet());
                if (cache.get(i / 2 * 31) == null || i % 4000 == 0 && cache.keySet().stream().count() <= i) {
                    lost.incrementAndGet();
                }
            }
        });
        System.out.println(counts + " " + cache.size() + " " + computed + " " + lost);
    }

    /** A slow computation holds up no other key. */
    static void independence() throws InterruptedException {
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>(64);
        together(id -> map.computeIfAbsent(id, key -> {
            while (key < THREADS - 1 && !map.containsKey(key + 1)) {
                Thread.yield();
            }
            return -key;
        }));
        System.out.println(map);
        Script.showFully("recursion", () -> map.computeIfAbsent(9, key -> map.put(9, 1)));
    }

    public static void main(String[] args) throws InterruptedException {
        counters();
        maps();
        independence();
    }
}
