/** The interrupt flag before, during and after a thread's life. */
public class Interrupts {
    static void attempt(String label, Lifecycle.Action action) {
        Thread.currentThread().interrupt();
        Lifecycle.attempt(label, action);
        System.out.println("  flag " + Thread.interrupted());
    }

    public static void main(String[] args) throws Exception {
        Object lock = new Object();
        attempt("sleep", () -> Thread.sleep(100_000));
        attempt("sleep zero", () -> Thread.sleep(0));
        attempt("yield", Thread::yield);
        attempt("join", Thread.currentThread()::join);
        synchronized (lock) {
            attempt("wait", lock::wait);
            System.out.println(Thread.holdsLock(lock));
        }

        Thread early = new Thread(() -> System.out.println("early " + Thread.currentThread().isInterrupted()));
        early.interrupt();
        System.out.println(early.isInterrupted());
        early.start();
        early.join();
        System.out.println(early.isInterrupted());

        Thread waiter = new Thread(() -> {
            synchronized (lock) {
                synchronized (lock) {
                    Lifecycle.attempt("nested wait", lock::wait);
                }
                System.out.println(Thread.holdsLock(lock) + " " + Thread.interrupted());
            }
        }, "waiter");
        waiter.start();
        Lifecycle.await(waiter, Thread.State.WAITING);
        synchronized (lock) {
            waiter.interrupt();
            Lifecycle.await(waiter, Thread.State.BLOCKED);
        }
        waiter.join();
    }
}
