package java.lang;

import java.util.List;
import java.util.StringJoiner;

/** What a compiler does to the content of a text block. */
final class TextBlocks {
    private TextBlocks() {}

    static String stripIndent(String text) {
        List<String> lines = Splitter.lines(text);
        if (text.isEmpty() || text.endsWith("\n") || text.endsWith("\r")) {
            lines.add("");
        }
        // The last line counts even if it is blank, since that is where the closing quotes stand.
        int indent = indentOf(lines.get(lines.size() - 1));
        for (String line : lines) {
            indent = line.isBlank() ? indent : Math.min(indent, indentOf(line));
        }
        StringJoiner result = new StringJoiner("\n");
        for (String line : lines) {
            result.add(line.isBlank() ? "" : line.substring(indent).stripTrailing());
        }
        return result.toString();
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    static String translateEscapes(String text) {
        StringBuilder result = new StringBuilder(text.length());
        int at = 0;
        for (int slash; (slash = text.indexOf('\\', at)) >= 0;) {
            result.append(text, at, slash);
            char c = slash + 1 < text.length() ? text.charAt(slash + 1) : 0;
            at = slash + 2;
            int simple = "bfnrst'\"\\".indexOf(c);
            if (simple >= 0) {
                result.append("\b\f\n\r \t'\"\\".charAt(simple));
            } else if (isOctal(c)) {
                int value = c - '0';
                int end = Math.min(at + (c <= '3' ? 2 : 1), text.length());
                while (at < end && isOctal(text.charAt(at))) {
                    value = value * 8 + text.charAt(at++) - '0';
                }
                result.append((char) value);
            } else if (c == '\r') {
                at += text.startsWith("\n", at) ? 1 : 0;
            } else if (c != '\n') {
                throw new IllegalArgumentException(
                        String.format("Invalid escape sequence: \\%c \\\\u%04X", c, (int) c));
            }
        }
        return result.append(text, at, text.length()).toString();
    }

    private static boolean isOctal(char c) {
        return c >= '0' && c <= '7';
    }
}
