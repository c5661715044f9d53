// stderr: INFO: it's 1,234,567 of {0} and {2}, null
// stderr: INFO: it's plain
// stderr: INFO: {0} {broken
// stderr: WARNING: 3 of {9}
// stderr: SEVERE: failed
// stderr: java.lang.IllegalStateException: cause
import static probe.Probe.show;

import java.util.logging.Level;
import java.util.logging.Logger;

/** Levels are inherited, and the parameters of a message are formatted as by MessageFormat. */
public class LogParameters {
    public static void main(String[] args) {
        Logger logger = Logger.getLogger("app");
        logger.log(Level.INFO, "it''s {0} of '{0}' and {2}, {1}", new Object[] {1234567, null});
        logger.log(Level.INFO, "it's plain", 1);
        logger.log(Level.INFO, "{0} {broken", 1);

        Logger parent = Logger.getLogger("app");
        Logger child = Logger.getLogger("app.part.piece");
        show("levels", () -> child.isLoggable(Level.INFO) + " " + child.isLoggable(Level.FINE));
        parent.setLevel(Level.WARNING);
        show("inherited", () -> child.isLoggable(Level.INFO) + " " + child.getLevel() + " " + parent.getLevel());
        child.info(() -> "never made" + 1 / args.length);
        child.log(Level.WARNING, "{0} of {9}", 3);
        child.log(Level.SEVERE, "failed", new IllegalStateException("cause"));
    }
}
