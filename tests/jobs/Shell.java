// release: 21
// unix-only: it runs the commands of Unix
// no-rom: it has no keep-rules
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Feeds, chains, redirects and stops child processes. */
public class Shell {
    public static void main(String[] args) throws Exception {
        var sort = new ProcessBuilder("sort", "-n").redirectOutput(new File("sorted.txt")).start();
        try (var input = sort.outputWriter()) {
            for (int i = 0; i < 1000; i++) input.write(i * i % 12 + "\n");
        }
        System.out.println("sort: status " + sort.waitFor());

        var pipeline = ProcessBuilder.startPipeline(List.of(
                new ProcessBuilder("uniq", "-c", "sorted.txt"), new ProcessBuilder("tr", "-s", " ")));
        pipeline.getLast().inputReader().lines().map(String::strip).forEach(System.out::println);

        var builder = new ProcessBuilder("sh", "-c", "echo \"$GREETING\"; echo trouble >&2; exit 3")
                .redirectErrorStream(true);
        builder.environment().put("GREETING", "good morning");
        var script = builder.start();
        System.out.println(script.inputReader().lines().toList() + " status " + script.onExit().get().exitValue());

        var sleeper = new ProcessBuilder("sleep", "20").start();
        System.out.println("sleep ends at once: " + sleeper.waitFor(50, TimeUnit.MILLISECONDS));
        sleeper.destroy();
        System.out.println("sleep: status " + sleeper.waitFor());
        try {
            new ProcessBuilder("./absent").start();
        } catch (IOException e) {
            System.out.println("an absent program does not start");
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("shutting down")));
    }
}
