// status: 7
// stderr: IllegalStateException: a hook fails
/** System.exit runs the hooks while other threads go on, and keeps its status though a hook fails. */
public class ShutdownOnExit {
    static volatile int turns;

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            throw new IllegalStateException("a hook fails");
        }));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (int before = turns; turns == before; ) {
                Thread.yield();
            }
            System.out.println("the main thread still runs");
        }));
        new Thread(() -> {
            Thread.currentThread().interrupt();
            System.exit(7);
        }).start();
        while (true) {
            turns++;
        }
    }
}
