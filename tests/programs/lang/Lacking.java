// no-hotspot: Java SE has all of these
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** What patterns and logging cannot do is refused by name. */
public class Lacking {
    static void refused(Runnable action) {
        try {
            action.run();
        } catch (IllegalArgumentException | UnsupportedOperationException refusal) {
            System.out.println(refusal.getMessage().split("\n")[0].trim());
        }
    }

    public static void main(String[] args) {
        for (String regex : new String[] {"\\p{IsGreek}", "\\p{sc=Han}", "\\p{InTamil}", "\\X", "\\N{COMMA}"}) {
            refused(() -> Pattern.compile(regex));
        }
        refused(() -> Pattern.compile("a", Pattern.CANON_EQ));
        System.setProperty("java.util.logging.config.file", "logging.properties");
        refused(() -> Logger.getLogger("app"));
    }
}
