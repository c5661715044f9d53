/** A thread's states, names and inherited settings, and the misuses that are refused. */
public class Lifecycle {
    interface Action {
        void run() throws Exception;
    }

    static void attempt(String label, Action action) {
        try {
            action.run();
            System.out.println(label + " returns");
        } catch (Exception thrown) {
            System.out.println(label + " " + thrown.getClass().getName());
        }
    }

    static void await(Thread thread, Thread.State state) {
        while (thread.getState() != state) {
            Thread.yield();
        }
        System.out.println(thread.getName() + " " + state + " " + thread.isAlive());
    }

    public static void main(String[] args) throws Exception {
        Object gate = new Object();
        Thread main = Thread.currentThread();
        System.out.println(main.getName() + " " + main.getPriority() + " " + main.isDaemon() + " " + main.getState());
        main.setPriority(7);
        Thread worker = new Thread(() -> {
            synchronized (gate) {
                attempt("wait", gate::wait);
            }
            attempt("sleep", () -> Thread.sleep(Long.MAX_VALUE));
        });
        System.out.println(worker.getPriority() + " " + worker.getStackTrace().length);
        await(worker, Thread.State.NEW);
        attempt("join before start", worker::join);
        synchronized (gate) {
            worker.start();
            await(worker, Thread.State.BLOCKED);
            System.out.println(Thread.holdsLock(gate) + " " + Thread.holdsLock(worker) + " " + Thread.activeCount());
        }
        await(worker, Thread.State.WAITING);
        attempt("timed join", () -> worker.join(5));
        attempt("setDaemon", () -> worker.setDaemon(true));
        synchronized (gate) {
            gate.notify();
            await(worker, Thread.State.BLOCKED);
        }
        await(worker, Thread.State.TIMED_WAITING);
        worker.interrupt();
        worker.join();
        await(worker, Thread.State.TERMINATED);

        attempt("second start", worker::start);
        attempt("priority", () -> main.setPriority(11));
        attempt("negative sleep", () -> Thread.sleep(-1));
        attempt("negative wait", () -> gate.wait(-1));
        attempt("unowned wait", gate::wait);
        attempt("unowned notify", gate::notify);
        attempt("unowned notifyAll", gate::notifyAll);
        attempt("holdsLock", () -> Thread.holdsLock(null));
    }
}
