// stderr: INFO: it's 1,234,567 of {0} and {2}, null
// stderr: INFO: it's plain
// stderr: INFO: {0} {broken
import java.util.logging.Level;
import java.util.logging.Logger;

/** The parameters of a log message are formatted as by MessageFormat. */
public class LogParameters {
    public static void main(String[] args) {
        Logger logger = Logger.getLogger("app");
        logger.log(Level.INFO, "it''s {0} of '{0}' and {2}, {1}", new Object[] {1234567, null});
        logger.log(Level.INFO, "it's plain", 1);
        logger.log(Level.INFO, "{0} {broken", 1);
    }
}
