// library: libpicocli-java picocli.jar
// args: --ratio=15 weigh --method PRESS 250,330
// no-rom: it has no keep-rules
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command with a subcommand, typed options, help and an error. */
@Command(name = "brew", mixinStandardHelpOptions = true, version = "brew 1.0", description = "Works out coffee.")
public class Brew {
    enum Method { FILTER, PRESS }

    @Option(names = {"-r", "--ratio"}, defaultValue = "16", description = "Water to coffee (${DEFAULT-VALUE}).")
    double ratio;

    @Command(description = "Weigh the beans for some cups.")
    int weigh(@Option(names = "--method", required = true) Method method,
            @Parameters(paramLabel = "ML", split = ",") List<Integer> cups) {
        int water = cups.stream().mapToInt(Integer::intValue).sum();
        System.out.printf("%s: %.1f g for %s%n", method, water / ratio, cups);
        return 0;
    }

    static void execute(String... words) {
        var command = new CommandLine(new Brew())
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setErr(new PrintWriter(System.out, true));
        System.out.println("status " + command.execute(words));
    }

    public static void main(String[] args) {
        execute(args);
        execute("--help");
        execute("weigh", "--method", "BOIL", "200");
    }
}
