// release: 21
// no-rom: it has no keep-rules
import java.util.ArrayList;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** Fans work out to a pool, to futures and to virtual threads, and gathers the answers. */
public class Orders {
    static long primes(int from, int to) {
        return IntStream.range(from, to)
                .filter(n -> n > 1 && IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(d -> n % d == 0)).count();
    }

    public static void main(String[] args) throws Exception {
        try (var pool = Executors.newFixedThreadPool(3)) {
            var tasks = IntStream.range(0, 6)
                    .<Callable<Long>>mapToObj(i -> () -> primes(i * 5000, (i + 1) * 5000)).toList();
            var counts = new ArrayList<Long>();
            for (var future : pool.invokeAll(tasks)) counts.add(future.get());
            System.out.println("primes " + counts);

            var price = CompletableFuture.supplyAsync(() -> 250, pool);
            var count = CompletableFuture.supplyAsync(() -> 4);
            System.out.println(price.thenCombine(count, (a, b) -> a * b).thenApplyAsync("total %d"::formatted).join());
            System.out.println(price.thenApply(cents -> "share " + cents / (count.join() - 4))
                    .exceptionally(e -> "failed: " + e.getCause()).join());
            System.out.println(new CompletableFuture<String>()
                    .completeOnTimeout("no answer", 20, TimeUnit.MILLISECONDS).get());
        }

        var weight = new LongAdder();
        var packers = new Semaphore(50);
        var belt = new ArrayBlockingQueue<Integer>(16);
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            IntStream.rangeClosed(1, 2000).forEach(parcel -> threads.submit(() -> {
                packers.acquire();
                try {
                    Thread.sleep(1);
                    belt.put(parcel);
                } finally {
                    packers.release();
                }
                return null;
            }));
            for (int i = 0; i < 2000; i++) weight.add(belt.take());
        }
        System.out.println("weight " + weight);

        var ticks = new CountDownLatch(3);
        try (var clock = Executors.newSingleThreadScheduledExecutor()) {
            var ticking = clock.scheduleAtFixedRate(ticks::countDown, 0, 5, TimeUnit.MILLISECONDS);
            System.out.println("ticked " + ticks.await(20, TimeUnit.SECONDS) + ", cancelled " + ticking.cancel(false));
        }
    }
}
