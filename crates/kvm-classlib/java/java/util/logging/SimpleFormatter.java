package java.util.logging;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** Writes a record in a line or two, as the property {@code java.util.logging.SimpleFormatter.format} says. */
public class SimpleFormatter extends Formatter {
    private static final String KEY = "java.util.logging.SimpleFormatter.format";
    private static final String DEFAULT = "%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n";

    private final String format = chooseFormat();

    public SimpleFormatter() {}

    private static String chooseFormat() {
        String chosen = System.getProperty(KEY, LogManager.getLogManager().getProperty(KEY));
        try {
            if (chosen != null) {
                String.format(chosen, ZonedDateTime.now(), "", "", "", "", "");
            }
            return chosen != null ? chosen : DEFAULT;
        } catch (IllegalArgumentException malformed) {
            return DEFAULT;
        }
    }

    @Override
    public String format(LogRecord record) {
        String source = record.getSourceClassName() == null ? record.getLoggerName()
                : record.getSourceMethodName() == null ? record.getSourceClassName()
                : record.getSourceClassName() + " " + record.getSourceMethodName();
        StringWriter trace = new StringWriter();
        if (record.getThrown() != null) {
            try (PrintWriter out = new PrintWriter(trace)) {
                out.println();
                record.getThrown().printStackTrace(out);
            }
        }
        return String.format(format, ZonedDateTime.ofInstant(record.getInstant(), ZoneId.systemDefault()), source,
                record.getLoggerName(), record.getLevel().getLocalizedName(), formatMessage(record), trace.toString());
    }
}
