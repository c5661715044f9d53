import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Calls for the host to cut short. */
public class Cut {
    static ReentrantLock lock;
    static Condition changed;
    static volatile boolean isOver;
    static int finallyBlocks;
    static Thread[] rivals;

    /** Starts threads that compete for a new lock until it is over. */
    static void prepare(boolean fair) {
        lock = new ReentrantLock(fair);
        changed = lock.newCondition();
        isOver = false;
        rivals = new Thread[] {new Thread(Cut::compete), new Thread(Cut::compete)};
        for (Thread rival : rivals) {
            rival.start();
        }
    }

    private static void compete() {
        while (!isOver) {
            lock.lock();
            changed.signal();
            Thread.yield();
            lock.unlock();
            Thread.yield();
        }
    }

    static void useLock() throws InterruptedException {
        for (int round = 0; round < 2; round++) {
            lock.lock();
            lock.lockInterruptibly();
            try {
                Thread.yield();
                changed.await();
                changed.await(1, TimeUnit.DAYS);
            } finally {
                finallyBlocks++;
                lock.unlock();
                lock.unlock();
            }
            if (lock.tryLock(1, TimeUnit.DAYS)) {
                lock.unlock();
            }
        }
    }

    /** Ends the rivals, and describes what is left. */
    static String finish() throws InterruptedException {
        isOver = true;
        for (Thread rival : rivals) {
            rival.join();
        }
        lock.lock();
        String left = lock.getHoldCount() + " " + lock.getQueueLength() + " " + lock.getWaitQueueLength(changed);
        lock.unlock();
        return left;
    }

    static void keepLock() {
        lock = new ReentrantLock();
        lock.lock();
    }

    static boolean tryLock() {
        return lock.tryLock();
    }

    static final int LARGE = 2_000_000;
    static char[] chars;
    static int[] ints;
    static long[] longs;
    static Object[] objects;
    static String[] strings;
    static byte[] bytes;
    static String text;
    static String twin;

    static void makeLargeData() {
        text = "7".repeat(LARGE);
        chars = text.toCharArray();
        twin = new String(chars);
        bytes = text.getBytes();
        objects = new Object[LARGE];
        strings = new String[LARGE];
        ints = new int[LARGE];
        longs = new long[LARGE];
        for (int i = 0; i < LARGE; i++) {
            longs[i] = ints[i] = i * 0x9e3779b1;
        }
    }

    static Object work(String kind) throws Exception {
        switch (kind) {
            case "arraycopy" -> System.arraycopy(longs, 0, longs, 1, LARGE - 1);
            case "checked arraycopy" -> System.arraycopy(objects, 0, strings, 0, LARGE);
            case "sort ints" -> Arrays.sort(ints);
            case "sort longs" -> Arrays.sort(longs);
            case "print" -> System.out.print(text);
            case "write" -> System.out.write(bytes, 0, LARGE);
            default -> {
                return valueOf(kind);
            }
        }
        return null;
    }

    private static Object valueOf(String kind) throws Exception {
        return switch (kind) {
            case "nested arrays" -> new byte[2][LARGE / 20][1];
            case "new array" -> new Object[5 * LARGE];
            case "long rows" -> new long[2][2 * LARGE];
            case "reflected array" -> java.lang.reflect.Array.newInstance(double.class, 3 * LARGE);
            case "resource" -> Cut.class.getResourceAsStream("/long.bin").skip(Long.MAX_VALUE);
            case "listing" -> new java.io.File(System.getProperty("folder")).list();
            case "clone" -> objects.clone();
            case "substring" -> text.substring(1);
            case "equals" -> text.equals(twin);
            case "compare" -> text.compareTo(twin);
            case "fold" -> text.compareToIgnoreCase(twin);
            case "region" -> text.regionMatches(0, twin, 0, LARGE);
            case "indexOf" -> text.indexOf('x');
            case "hash" -> twin.hashCode();
            case "intern" -> text.intern();
            case "parse" -> Double.parseDouble(text);
            case "case" -> text.toUpperCase();
            case "encode" -> text.getBytes();
            case "decode" -> new String(bytes);
            default -> throw new IllegalArgumentException(kind);
        };
    }
}
