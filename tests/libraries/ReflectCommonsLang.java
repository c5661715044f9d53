// library: libcommons-lang3-java commons-lang3.jar
// no-rom: it reflects on every class of a JAR
import survey.Survey;

/** What reflection says of every class of Commons Lang. */
public class ReflectCommonsLang {
    public static void main(String[] args) throws Exception {
        Survey.run("org.apache.commons.lang3.concurrent.AbstractCircuitBreaker");
    }
}
