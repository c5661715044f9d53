/** Monitors exclude, and wait and notify lose nothing, however threads are pre-empted. */
public class Contention {
    static final int THREADS = 6;

    static long total;
    static final StringBuffer SHARED = new StringBuffer();

    static class Mailbox {
        private int item;

        synchronized void put(int next) throws InterruptedException {
            while (item != 0) {
                wait();
            }
            item = next;
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            while (item == 0) {
                wait(1000);
            }
            int taken = item;
            item = 0;
            notifyAll();
            return taken;
        }
    }

    static synchronized void add(int amount) {
        long before = total;
        if (amount % 97 == 0) {
            Thread.yield();
        }
        total = before + amount;
    }

    public static void main(String[] args) throws Exception {
        Mailbox mailbox = new Mailbox();
        Thread[] threads = new Thread[THREADS];
        for (int t = 0; t < THREADS; t++) {
            threads[t] = new Thread(() -> {
                try {
                    for (int i = 1; i <= 20_000; i++) {
                        add(i);
                        SHARED.append('x');
                        if (i <= 200) {
                            mailbox.put(i);
                        }
                    }
                } catch (InterruptedException unexpected) {
                    throw new AssertionError(unexpected);
                }
            });
            threads[t].start();
        }
        int received = 0;
        for (int i = 0; i < THREADS * 200; i++) {
            received += mailbox.take();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(total + " " + SHARED.length() + " " + received);
    }
}
