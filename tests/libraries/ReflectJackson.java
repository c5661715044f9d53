// library: libjackson2-core-java jackson-core.jar
// no-rom: it reflects on every class of a JAR
import survey.Survey;

/** What reflection says of every class of Jackson's core. */
public class ReflectJackson {
    public static void main(String[] args) throws Exception {
        Survey.run();
    }
}
