/** Threads that need a class wait for the one that is initialising it. */
public class InitialisationLock {
    static volatile int arrived;

    /** Starts threads that use the class, and gives them time to get past the lock if they can. */
    static Thread[] race(Runnable... uses) {
        arrived = 0;
        Thread[] threads = new Thread[uses.length];
        for (int i = 0; i < uses.length; i++) {
            Runnable use = uses[i];
            threads[i] = new Thread(() -> {
                synchronized (InitialisationLock.class) {
                    arrived++;
                }
                use.run();
            });
            threads[i].start();
        }
        try {
            do {
                Thread.sleep(20);
            } while (arrived < uses.length);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        // Waiting for a class is not interruptible, and leaves the flag set.
        threads[0].interrupt();
        return threads;
    }

    static final int[] seen = new int[5];
    static Thread[] racers;

    static int read() {
        return Slow.value;
    }

    static void raceForSlow() {
        // This thread passes through the same instructions first, as the owner of the lock.
        seen[4] = read() + Slow.call();
        racers = race(() -> seen[0] = read() + (Thread.interrupted() ? 100 : 0), () -> seen[1] = Slow.call(),
                () -> seen[2] = new Slow().copy, () -> seen[3] = new SlowChild().copy);
    }

    static class Slow {
        static int value = 1;
        int copy = value;

        static {
            raceForSlow();
            value = 42;
        }

        static int call() {
            return value;
        }
    }

    static class SlowChild extends Slow {}

    static void raceForDoomed() {
        racers = race(() -> {
            try {
                System.out.println(Doomed.value);
            } catch (NoClassDefFoundError e) {
                seen[0] = -1;
            }
        });
    }

    static class Doomed {
        static int value;

        static {
            raceForDoomed();
            value = 1 / value;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(Slow.value);
        report();
        try {
            Doomed.value++;
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getCause());
        }
        report();
    }

    static void report() throws InterruptedException {
        for (Thread racer : racers) {
            racer.join();
        }
        System.out.println(seen[0] + " " + seen[1] + " " + seen[2] + " " + seen[3] + " " + seen[4]);
    }
}
