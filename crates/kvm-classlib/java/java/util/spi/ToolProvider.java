package java.util.spi;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;

/** A command that can be run inside the VM. */
public interface ToolProvider {
    String name();

    default Optional<String> description() {
        return Optional.empty();
    }

    int run(PrintWriter out, PrintWriter err, String... arguments);

    default int run(PrintStream out, PrintStream err, String... arguments) {
        Arrays.stream(arguments).forEach(Objects::requireNonNull);
        PrintWriter outWriter = new PrintWriter(out);
        PrintWriter errWriter = new PrintWriter(err);
        try {
            return run(outWriter, errWriter, arguments);
        } finally {
            outWriter.flush();
            errWriter.flush();
        }
    }

    static Optional<ToolProvider> findFirst(String name) {
        Objects.requireNonNull(name);
        for (ToolProvider tool : ServiceLoader.load(ToolProvider.class, ClassLoader.getSystemClassLoader())) {
            if (tool.name().equals(name)) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }
}
