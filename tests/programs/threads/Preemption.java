/** Threads that never block still let others run, whatever their priority, and daemons do not hold up the exit. */
public class Preemption {
    static volatile int stage;

    static void spinUntil(int wanted) {
        while (stage != wanted) {
            // Only pre-emption ends this.
        }
    }

    public static void main(String[] args) throws Exception {
        Thread daemon = new Thread(() -> spinUntil(-1));
        daemon.setDaemon(true);
        daemon.setPriority(Thread.MAX_PRIORITY);
        daemon.start();

        Thread main = Thread.currentThread();
        Thread humble = new Thread(() -> {
            stage = 1;
            spinUntil(2);
            Lifecycle.attempt("join main", main::join);
            System.out.println("main is " + main.getState());
        });
        humble.setPriority(Thread.MIN_PRIORITY);
        humble.start();
        spinUntil(1);
        long start = System.nanoTime();
        Thread.sleep(20);
        System.out.println("slept long enough: " + (System.nanoTime() - start >= 20_000_000));
        stage = 2;
    }
}
