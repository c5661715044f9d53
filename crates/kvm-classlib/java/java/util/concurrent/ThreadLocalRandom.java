package java.util.concurrent;

import java.util.Random;

/** A generator that needs no seed. Threads take turns on one processor, so one serves them all. */
public final class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private final boolean isSeeded;

    private ThreadLocalRandom() {
        isSeeded = true;
    }

    public static ThreadLocalRandom current() {
        return INSTANCE;
    }

    @Override
    public void setSeed(long seed) {
        if (isSeeded) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }
}
