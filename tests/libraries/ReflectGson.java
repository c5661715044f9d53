// library: libgoogle-gson-java gson.jar
// no-rom: it reflects on every class of a JAR
import survey.Survey;

/** What reflection says of every class of Gson. */
public class ReflectGson {
    public static void main(String[] args) throws Exception {
        Survey.run();
    }
}
