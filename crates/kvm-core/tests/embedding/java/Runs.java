import java.util.Random;

/** Work that the host starts and stops. */
public class Runs {
    static final Object LOCK = new Object();
    static int progress;
    static volatile boolean released;

    public static void main(String[] arguments) {
        System.out.println(String.join("+", arguments));
        switch (arguments[0]) {
            case "exit" -> System.exit(7);
            case "throw" -> throw new IllegalStateException("uncaught");
            default -> new Thread(() -> System.out.println(sum(100_000))).start();
        }
    }

    static long sum(int count) {
        long sum = 0;
        for (int i = 1; i <= count; i++) {
            sum += i;
        }
        return sum;
    }

    static void spinLocked() {
        synchronized (LOCK) {
            while (true) {
                progress++;
            }
        }
    }

    static boolean lock() {
        synchronized (LOCK) {
            return true;
        }
    }

    static void await() throws InterruptedException {
        synchronized (LOCK) {
            LOCK.wait();
        }
    }

    static void signal() {
        synchronized (LOCK) {
            LOCK.notifyAll();
        }
    }

    static void leaveThread() {
        new Thread(() -> progress = (int) sum(1000)).start();
    }

    /** Threads race, sleep, spin and read clocks. */
    static String race() throws InterruptedException {
        StringBuffer log = new StringBuffer();
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            int number = i;
            threads[i] = new Thread(() -> {
                Random random = new Random();
                for (int round = 0; round < 10; round++) {
                    sum(random.nextInt(30_000));
                    pause(random.nextInt(3));
                    log.append(number).append(':').append(System.nanoTime()).append(new Object()).append(' ');
                }
                released = true;
            });
            threads[i].start();
        }
        while (!released) {
            progress++;
        }
        for (Thread thread : threads) {
            thread.join();
        }
        pause(86_400_000);
        return log + "spun " + progress + " day " + System.currentTimeMillis() / 86_400_000;
    }

    static void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException interruption) {
            throw new IllegalStateException(interruption);
        }
    }

    static class Endless {
        static {
            spinLocked();
        }
    }
}
