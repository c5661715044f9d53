// library: libguava-java guava.jar
// no-rom: it has no keep-rules
import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.cache.RemovalCause;
import com.google.common.collect.EnumMultiset;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Serves map tiles through a cache that is bounded in size and in age. */
public class Tiles {
    static long now;

    public static void main(String[] args) throws Exception {
        var removals = EnumMultiset.create(RemovalCause.class);
        LoadingCache<Integer, String> cache = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(200)
                .expireAfterWrite(2, TimeUnit.SECONDS)
                .ticker(new Ticker() {
                    @Override public long read() { return now; }
                })
                .recordStats()
                .removalListener(removal -> removals.add(removal.getCause()))
                .build(CacheLoader.from(tile -> "tile/" + tile / 32 + "/" + tile % 32));
        var random = new Random(3);
        long served = 0;
        for (int request = 0; request < 50_000; request++) {
            now += 1_000_000;
            served += cache.get(random.nextInt(1 + random.nextInt(500))).length();
        }
        cache.invalidateAll();
        System.out.printf("served %d, hits %d, misses %d%n", served,
                cache.stats().hitCount(), cache.stats().missCount());
        System.out.println(removals);
    }
}
