// library: libguava-java guava.jar
// flags: --sun-misc-unsafe-memory-access=allow
// no-rom: it reflects on every class of a JAR
import java.util.stream.Stream;
import survey.Survey;

/** What reflection says of every class of Guava. */
public class ReflectGuava {
    public static void main(String[] args) throws Exception {
        Survey.run(Stream.of("hash.MacHashFunction", "io.ByteStreams", "io.InsecureRecursiveDeleteException", "io.MoreFiles",
                "util.concurrent.AtomicDouble", "util.concurrent.InterruptibleTask").map("com.google.common."::concat)
                .toArray(String[]::new));
    }
}
