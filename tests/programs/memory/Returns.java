// flags: -Xmx128k
// no-hotspot: it refuses a heap so small, in which one incremental step cannot scan a whole stack
import java.util.Random;

/** Leaves frames of every kind, by returning and by throwing, while a collector has seen only the top of the stack. */
public class Returns {
    private static final class Retreat extends RuntimeException {
        Retreat() {
            super(null, null, false, false);
        }
    }

    /** Its constructor runs in place of a native. */
    public static final class Reflected {
        final long value = down();

        public Reflected() {}
    }

    /** Its initialiser runs between two frames. */
    private static final class Late {
        static final long VALUE = down();
    }

    private static final Random RANDOM = new Random(7);
    private static final Retreat RETREAT = new Retreat();
    /** Frames hand their parcels to the heap on their way out, where a marker that had missed them would not look. */
    private static final Parcel[] RESCUED = new Parcel[150];

    private static int depth;
    private static long passed;

    private static void nothing() {
        passed = down();
    }

    private static int word() {
        return (int) down();
    }

    private static synchronized double real(float half) {
        return down() % 1000 + half;
    }

    private static Object object(Object first, long second) {
        return down() % 2 == second ? first : null;
    }

    @SuppressWarnings("deprecation")
    private static long reflected() {
        try {
            return Reflected.class.newInstance().value;
        } catch (InstantiationException | IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static long down() {
        if (depth == RESCUED.length) {
            Litter.drop(4 * RANDOM.nextInt(16));
            if (RANDOM.nextBoolean()) {
                throw RETREAT;
            }
            return 1L << 40;
        }
        int level = depth++;
        Parcel held = RESCUED[level];
        RESCUED[level] = null;
        try {
            return 31 * descend(held) + Parcel.open(held);
        } catch (Retreat e) {
            if (RANDOM.nextInt(64) != 0 && level > 10) {
                throw e;
            }
            return level;
        } finally {
            RESCUED[level] = held;
            depth--;
        }
    }

    private static long descend(Parcel held) {
        switch (RANDOM.nextInt(32)) {
            case 0, 1, 2, 3, 4, 5:
                nothing();
                return passed;
            case 6, 7, 8, 9, 10, 11:
                return word();
            case 12, 13, 14, 15, 16, 17:
                return (long) (2 * real(0.5f));
            case 18, 19, 20, 21, 22, 23:
                return object(held, 1) == held ? 3 : 5;
            case 24:
                return reflected();
            default:
                return down();
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < RESCUED.length; i++) {
            RESCUED[i] = new Parcel(i);
        }
        long checksum = Late.VALUE;
        for (int dive = 0; dive < 150; dive++) {
            checksum = checksum * 31 + down();
        }
        System.out.println(checksum);
    }
}
