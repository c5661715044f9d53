package java.util.logging;

import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;

/** Writes records as the elements of {@code logger.dtd}. */
public class XMLFormatter extends Formatter {
    private final boolean usesInstant = new Settings(getClass().getName()).flag("useInstant", true);

    public XMLFormatter() {}

    @Override
    public String getHead(Handler handler) {
        String encoding = handler == null ? null : handler.getEncoding();
        Charset charset = encoding == null ? Charset.defaultCharset() : Charset.forName(encoding, null);
        return "<?xml version=\"1.0\" encoding=\"" + (charset == null ? encoding : charset.name())
                + "\" standalone=\"no\"?>\n<!DOCTYPE log SYSTEM \"logger.dtd\">\n<log>\n";
    }

    @Override
    public String getTail(Handler handler) {
        return "</log>\n";
    }

    @Override
    public String format(LogRecord record) {
        StringBuilder out = new StringBuilder("<record>\n");
        Instant instant = record.getInstant();
        element(out, 1, "date", usesInstant ? instant : String.format(Locale.ROOT, "%tFT%<tT", record.getMillis()));
        element(out, 1, "millis", record.getMillis());
        int nanos = instant.getNano() % 1_000_000;
        element(out, 1, "nanos", usesInstant && nanos > 0 ? (Object) nanos : null);
        element(out, 1, "sequence", record.getSequenceNumber());
        element(out, 1, "logger", record.getLoggerName());
        element(out, 1, "level", record.getLevel());
        element(out, 1, "class", record.getSourceClassName());
        element(out, 1, "method", record.getSourceMethodName());
        element(out, 1, "thread", record.getLongThreadID());
        if (record.getMessage() != null) {
            appendMessage(out, record);
        }
        if (record.getThrown() != null) {
            appendException(out, record.getThrown());
        }
        return out.append("</record>\n").toString();
    }

    private void appendMessage(StringBuilder out, LogRecord record) {
        String message = record.getMessage();
        element(out, 1, "message", formatMessage(record));
        if (record.getResourceBundle() != null && record.getResourceBundle().containsKey(message)) {
            element(out, 1, "key", message);
            element(out, 1, "catalog", Objects.toString(record.getResourceBundleName(), "<null>"));
        }
        if (record.getParameters() != null && message.indexOf('{') < 0) {
            for (Object parameter : record.getParameters()) {
                element(out, 1, "param", textOf(parameter));
            }
        }
    }

    private static String textOf(Object parameter) {
        try {
            return Objects.toString(parameter.toString(), "<null>");
        } catch (RuntimeException unprintable) {
            return "???";
        }
    }

    private static void appendException(StringBuilder out, Throwable thrown) {
        element(out.append("  <exception>\n"), 2, "message", thrown);
        for (StackTraceElement frame : thrown.getStackTrace()) {
            element(out.append("    <frame>\n"), 3, "class", frame.getClassName());
            element(out, 3, "method", frame.getMethodName());
            element(out, 3, "line", frame.getLineNumber() >= 0 ? (Object) frame.getLineNumber() : null);
            out.append("    </frame>\n");
        }
        out.append("  </exception>\n");
    }

    /** Writes nothing for null. */
    private static void element(StringBuilder out, int depth, String tag, Object value) {
        if (value != null) {
            String text = value.toString().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
            out.repeat("  ", depth).append('<').append(tag).append('>').append(text).append("</").append(tag)
                    .append(">\n");
        }
    }
}
