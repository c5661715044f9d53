package java.util.logging;

import java.text.MessageFormat;
import java.util.ResourceBundle;

/** Turns records into text. */
public abstract class Formatter {
    protected Formatter() {}

    public abstract String format(LogRecord record);

    public String getHead(Handler handler) {
        return "";
    }

    public String getTail(Handler handler) {
        return "";
    }

    /** A message that is no valid format, or that has no placeholder, is left as it is. */
    public String formatMessage(LogRecord record) {
        String message = record.getMessage();
        ResourceBundle bundle = record.getResourceBundle();
        Object[] parameters = record.getParameters();
        try {
            if (bundle != null && bundle.containsKey(message)) {
                message = bundle.getString(message);
            }
            return parameters != null && parameters.length > 0 && hasPlaceholder(message)
                    ? MessageFormat.format(message, parameters) : message;
        } catch (RuntimeException malformed) {
            return message;
        }
    }

    private static boolean hasPlaceholder(String message) {
        for (int at = 0; (at = message.indexOf('{', at) + 1) > 0 && at < message.length();) {
            if (message.charAt(at) >= '0' && message.charAt(at) <= '9') {
                return true;
            }
        }
        return false;
    }
}
