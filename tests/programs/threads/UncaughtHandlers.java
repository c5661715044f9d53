// stderr: Exception in thread "plain" java.lang.IllegalStateException: plain
// stderr: thrown from the UncaughtExceptionHandler
/** An exception ends only its own thread, frees its monitors, and goes to the right handler. */
public class UncaughtHandlers {
    static final ThreadLocal<String> LOCAL = ThreadLocal.withInitial(() -> "initial");

    static synchronized void fail() {
        System.out.println(LOCAL.get());
        LOCAL.set("changed");
        throw new IllegalStateException(Thread.currentThread().getName());
    }

    static void run(String name, Thread.UncaughtExceptionHandler handler) throws InterruptedException {
        Thread thread = new Thread(UncaughtHandlers::fail, name);
        thread.setUncaughtExceptionHandler(handler);
        thread.start();
        thread.join();
    }

    public static void main(String[] args) throws Exception {
        LOCAL.set("main's");
        run("plain", null);
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.println("default " + thrown));
        run("second", null);
        run("third", (thread, thrown) -> System.out.println(LOCAL.get() + " " + thread.isAlive() + " " + thrown));
        run("fourth", (thread, thrown) -> {
            throw new Error();
        });
        System.out.println(LOCAL.get());
    }
}
