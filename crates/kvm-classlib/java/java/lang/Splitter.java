package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts strings into fields and lines. */
final class Splitter {
    private Splitter() {}

    static String[] split(String text, String regex, int limit) {
        String separator = literalOf(regex);
        if (separator == null) {
            return Pattern.compile(regex).split(text, limit);
        }
        ArrayList<String> fields = new ArrayList<>();
        boolean single = separator.length() == 1;
        int start = 0;
        for (int cuts = 0; limit <= 0 || cuts < limit - 1; cuts++) {
            int end = single ? text.indexOf(separator.value[0], start) : text.indexOf(separator, start);
            if (end < 0) {
                break;
            }
            fields.add(text.substring(start, end));
            start = end + separator.length();
        }
        if (start == 0) {
            return new String[] {text};
        }
        fields.add(text.substring(start));
        for (int last = fields.size() - 1; limit == 0 && last >= 0 && fields.get(last).isEmpty(); last--) {
            fields.remove(last);
        }
        return fields.toArray(new String[fields.size()]);
    }

    /** Returns the only text that the expression matches if that is plain to see, and null otherwise. */
    private static String literalOf(String regex) {
        String special = "\\^$.|?*+()[]{}";
        char[] chars = regex.value;
        if (chars.length == 2 && chars[0] == '\\' && special.indexOf(chars[1]) >= 0) {
            return regex.substring(1);
        }
        for (char c : chars) {
            if (special.indexOf(c) >= 0 || Character.isSurrogate(c)) {
                return null;
            }
        }
        return chars.length == 0 ? null : regex;
    }

    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        char[] chars = text.value;
        int start = 0;
        while (start < chars.length) {
            int end = start;
            while (end < chars.length && chars[end] != '\n' && chars[end] != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }
}
