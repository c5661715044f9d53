// library: libcommons-collections4-java commons-collections4.jar
// no-rom: it reflects on every class of a JAR
import survey.Survey;

/** What reflection says of every class of Commons Collections. */
public class ReflectCommonsCollections {
    public static void main(String[] args) throws Exception {
        Survey.run("org.apache.commons.collections4.IteratorUtils", "org.apache.commons.collections4.iterators.NodeListIterator");
    }
}
