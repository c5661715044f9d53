// no-stress: a thousand stacks to scan at each allocation
/** A thousand threads wait at once, and their objects survive collections. */
public class Crowd {
    static final Object LOCK = new Object();

    static int waiting;
    static boolean released;
    static long sum;

    static void visit(int[] own) {
        synchronized (LOCK) {
            waiting++;
            while (!released) {
                try {
                    LOCK.wait();
                } catch (InterruptedException unexpected) {
                    throw new AssertionError(unexpected);
                }
            }
            sum += own[0];
        }
    }

    static int waiting() {
        synchronized (LOCK) {
            return waiting;
        }
    }

    public static void main(String[] args) throws Exception {
        Thread[] threads = new Thread[1000];
        for (int i = 0; i < threads.length; i++) {
            int number = i;
            threads[i] = new Thread(() -> visit(new int[] {number}));
            threads[i].start();
        }
        while (waiting() < threads.length) {
            Thread.sleep(1);
        }
        System.gc();
        synchronized (LOCK) {
            released = true;
            LOCK.notifyAll();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(sum + " " + Thread.activeCount());
    }
}
