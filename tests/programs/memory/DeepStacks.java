// flags: -Xmx128k
// no-hotspot: it refuses a heap so small, in which one incremental step cannot scan a whole stack
import java.util.Random;

/** Objects that only deep frames hold, on threads that return, unwind, sleep and end while collections run. */
public class DeepStacks extends Thread {
    private static final int DEPTH = 150;

    private static final class Retreat extends Exception {
        int frames;

        Retreat() {
            super(null, null, false, false);
        }
    }

    private final Random random;
    private final Retreat retreat = new Retreat();
    /** Frames hand their parcels to the heap on their way out, where a marker that had missed them would not look. */
    private final Parcel[] rescued = new Parcel[DEPTH + 1];
    private int dives = 2;
    private long checksum;

    private DeepStacks(int seed) {
        random = new Random(seed);
    }

    private Parcel dive(int depth, Parcel argument) throws Retreat {
        Parcel local = new Parcel(depth * 1000 + dives);
        if (depth == DEPTH) {
            Litter.drop(4 * random.nextInt(100));
            Thread.yield();
            retreat.frames = random.nextInt(DEPTH);
            if (random.nextBoolean()) {
                throw retreat;
            }
            return local;
        }
        try {
            note(argument, dive(depth + 1, local));
        } catch (Retreat e) {
            if (e.frames-- > 0) {
                throw e;
            }
        }
        if (rescued[depth] != null) {
            note(rescued[depth], argument);
        }
        rescued[depth] = local;
        if (depth % 32 == 0) {
            Litter.drop(16);
        }
        return argument;
    }

    private void note(Parcel first, Parcel second) {
        checksum = checksum * 31 + Parcel.open(first) - Parcel.open(second);
    }

    @Override
    public void run() {
        try {
            while (dives-- > 0) {
                dive(0, new Parcel(dives));
            }
        } catch (Retreat e) {
            throw new AssertionError(e);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 0; round < 2; round++) {
            DeepStacks[] threads = new DeepStacks[3];
            for (int i = 0; i < threads.length; i++) {
                threads[i] = new DeepStacks(round * 10 + i);
                threads[i].start();
            }
            for (DeepStacks thread : threads) {
                thread.join();
                System.out.println(thread.checksum);
            }
        }
    }
}
