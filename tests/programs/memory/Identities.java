// flags: -Xmx4m

/** Locks, wait sets and identity hashes stay with objects that move, and do not outlive those that die. */
public class Identities extends Thread {
    private static final class Gate {
        final int hash = System.identityHashCode(this);
        boolean open;
    }

    private final Gate gate = new Gate();
    private boolean passed;

    @Override
    public void run() {
        synchronized (gate) {
            while (!gate.open) {
                try {
                    gate.wait();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            }
            Litter.drop(100);
            passed = Thread.holdsLock(gate);
        }
    }

    /** Enters a new object's monitor more often than its header can count. */
    static boolean reenter(Object lock, int times) {
        synchronized (lock) {
            Litter.drop(4);
            return (times == 0 || reenter(lock, times - 1)) && Thread.holdsLock(lock);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Identities[] threads = new Identities[20];
        for (int i = 0; i < threads.length; i++) {
            Litter.drop(100);
            threads[i] = new Identities();
            threads[i].start();
        }
        int passed = 0, held = 0, sameHashes = 0;
        for (Identities thread : threads) {
            Object lock = new Object();
            held += reenter(lock, 40) && !Thread.holdsLock(lock) ? 1 : 0;
            synchronized (thread.gate) {
                thread.gate.open = true;
                thread.gate.notify();
                Thread.yield();
                Litter.drop(200);
            }
            thread.join();
            passed += thread.passed ? 1 : 0;
            sameHashes += thread.gate.hash == thread.gate.hashCode() ? 1 : 0;
        }
        System.out.println(passed + " passed, " + held + " held, " + sameHashes + " hashes kept");
    }
}
