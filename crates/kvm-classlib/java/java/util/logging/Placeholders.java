package java.util.logging;

import java.text.NumberFormat;
import java.util.Date;

/** The part of {@code MessageFormat} that log messages use: <code>{0}</code> and so on, and quoting. */
final class Placeholders {
    private Placeholders() {}

    /** A message that is no valid format, or that has no placeholder, is left as it is. */
    static String fill(String message, Object[] parameters) {
        if (message == null || parameters == null || parameters.length == 0 || !hasPlaceholder(message)) {
            return message;
        }
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < message.length(); at++) {
            char c = message.charAt(at);
            if (message.startsWith("''", at)) {
                text.append(message.charAt(at++));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (c != '{' || isQuoted) {
                text.append(c);
            } else {
                int end = message.indexOf('}', at);
                int index = end < 0 ? -1 : indexIn(message.substring(at + 1, end));
                if (index < 0) {
                    return message;
                }
                text.append(index < parameters.length ? describe(parameters[index]) : "{" + index + "}");
                at = end;
            }
        }
        return text.toString();
    }

    private static boolean hasPlaceholder(String message) {
        for (char digit = '0'; digit <= '9'; digit++) {
            if (message.contains("{" + digit)) {
                return true;
            }
        }
        return false;
    }

    private static int indexIn(String placeholder) {
        if (placeholder.indexOf(',') >= 0) {
            throw lacking("{" + placeholder + "}");
        }
        try {
            return Integer.parseInt(placeholder);
        } catch (NumberFormatException malformed) {
            return -1;
        }
    }

    private static String describe(Object parameter) {
        if (parameter instanceof Date) {
            throw lacking("a Date");
        }
        return parameter instanceof Number ? NumberFormat.getInstance().format(parameter) : String.valueOf(parameter);
    }

    private static UnsupportedOperationException lacking(String what) {
        return new UnsupportedOperationException("kvm lacks java.text.MessageFormat, which is needed to log " + what);
    }
}
