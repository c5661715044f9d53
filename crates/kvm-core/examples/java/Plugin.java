import java.io.FileInputStream;
import java.io.IOException;

/** Code that the example {@code plugin} does not trust. */
public class Plugin {
    public static int run(String task) throws IOException, InterruptedException {
        switch (task) {
            case "spin" -> spin();
            case "sleep" -> Thread.sleep(Long.MAX_VALUE);
            case "hoard" -> new long[1 << 24].clone();
            case "snoop" -> new FileInputStream("secrets.txt").close();
            default -> System.out.println("working on " + task);
        }
        return task.length();
    }

    private static void spin() {
        while (true) {
            Thread.yield();
        }
    }
}
