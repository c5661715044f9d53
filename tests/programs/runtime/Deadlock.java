// no-hotspot: HotSpot hangs
// status: 1
// stderr: eadlock

/** When no thread can ever run again, the VM says so and ends. The launcher's tests read the report. */
public class Deadlock {
    static class Fork {}
    static class Knife {}

    static volatile int holding;

    static void take(Object first, Object second) {
        synchronized (first) {
            synchronized (Deadlock.class) {
                holding++;
            }
            while (holding < 2) {
                Thread.yield();
            }
            synchronized (second) {
                System.out.println("took both");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object fork = new Fork(), knife = new Knife();
        Thread left = new Thread(() -> take(fork, knife), "left-hand");
        left.start();
        new Thread(() -> take(knife, fork), "right-hand").start();
        System.out.println("started");
        left.join();
    }
}
