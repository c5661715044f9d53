// library: libguava-java guava.jar
// no-rom: it reflects on every class of a JAR
import survey.Survey;

/** What reflection says of every class of Guava. */
public class ReflectGuava {
    public static void main(String[] args) throws Exception {
        Survey.run();
    }
}
