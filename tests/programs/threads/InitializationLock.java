/** A class is initialised once, and other threads wait for that, or share its failure. */
public class InitializationLock {
    static volatile boolean started;

    static int slowly(int divisor) {
        System.out.println("initialising");
        started = true;
        Lifecycle.attempt("sleep", () -> Thread.sleep(20));
        return 42 / divisor;
    }

    static class Slow {
        static int value = slowly(1);
    }

    static class Doomed {
        static int value = slowly(0);
    }

    static void race(java.util.function.IntSupplier read) throws InterruptedException {
        String[] outcomes = new String[3];
        Thread[] threads = new Thread[outcomes.length];
        started = false;
        for (int i = 0; i < threads.length; i++) {
            int index = i;
            threads[i] = new Thread(() -> {
                try {
                    outcomes[index] = "value " + read.getAsInt();
                } catch (LinkageError error) {
                    outcomes[index] = error.getClass().getName();
                }
            });
            threads[i].start();
            while (!started) {
                Thread.yield();
            }
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(String.join(", ", outcomes));
    }

    public static void main(String[] args) throws Exception {
        race(() -> Slow.value);
        race(() -> Doomed.value);
    }
}
