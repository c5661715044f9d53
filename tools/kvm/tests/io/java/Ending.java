/** Prints a line, and then waits or spins until it is ended from outside. */
public class Ending {
    static volatile int turns;

    public static void main(String[] args) throws Exception {
        if (args[0].equals("hook")) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        }
        System.out.println("ready " + Thread.activeCount());
        switch (args[1]) {
            case "join" -> Thread.currentThread().join();
            case "read" -> System.out.println(System.in.read());
            default -> {
                while (true) {
                    turns++;
                }
            }
        }
    }
}
