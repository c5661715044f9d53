package java.util;

import java.io.BufferedReader;
import java.io.IOException;

/** The text of a .properties file. */
final class PropertiesFormat {
    private static final String BLANKS = " \t\f";
    private static final String CONTROLS = "\t\n\r\f";
    private static final String CONTROL_LETTERS = "tnrf";

    private PropertiesFormat() {}

    static void read(BufferedReader lines, Properties target) throws IOException {
        StringBuilder entry = new StringBuilder();
        for (String line; (line = lines.readLine()) != null;) {
            int start = skipBlanks(line, 0);
            if (entry.length() == 0 && (line.startsWith("#", start) || line.startsWith("!", start))) {
                continue;
            }
            int end = line.length();
            while (end > start && line.charAt(end - 1) == '\\') {
                end--;
            }
            int continuation = (line.length() - end) % 2;
            entry.append(line, start, line.length() - continuation);
            if (continuation == 0) {
                take(entry, target);
            }
        }
        take(entry, target);
    }

    private static void take(StringBuilder pending, Properties target) {
        String entry = pending.toString();
        pending.setLength(0);
        int keyEnd = 0;
        while (keyEnd < entry.length() && "=: \t\f".indexOf(entry.charAt(keyEnd)) < 0) {
            keyEnd += entry.charAt(keyEnd) == '\\' ? 2 : 1;
        }
        int valueStart = skipBlanks(entry, keyEnd);
        if (entry.startsWith("=", valueStart) || entry.startsWith(":", valueStart)) {
            valueStart = skipBlanks(entry, valueStart + 1);
        }
        if (!entry.isEmpty()) {
            target.put(unescape(entry.substring(0, keyEnd)), unescape(entry.substring(valueStart)));
        }
    }

    private static int skipBlanks(String text, int at) {
        while (at < text.length() && BLANKS.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at;
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\' && text.startsWith("u", ++i)) {
                c = unit(text, i + 1);
                i += 4;
            } else if (c == '\\') {
                int control = CONTROL_LETTERS.indexOf(text.charAt(i));
                c = control < 0 ? text.charAt(i) : CONTROLS.charAt(control);
            }
            plain.append(c);
        }
        return plain.toString();
    }

    private static char unit(String text, int start) {
        int unit = 0;
        for (int i = start; i < start + 4; i++) {
            int digit = i < text.length() && text.charAt(i) <= 'f' ? Character.digit(text.charAt(i), 16) : -1;
            if (digit < 0) {
                throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
            }
            unit = unit << 4 | digit;
        }
        return (char) unit;
    }

    static String write(Properties source, String comment, boolean asciiOnly) {
        StringBuilder out = new StringBuilder();
        if (comment != null) {
            writeComment(out, comment);
        }
        writeComment(out, System.getProperty("java.properties.date", new Date().toString()));
        new TreeMap<>(source).forEach((key, value) -> {
            escape(out, (String) key, true, asciiOnly).append('=');
            escape(out, (String) value, false, asciiOnly).append(System.lineSeparator());
        });
        return out.toString();
    }

    private static void writeComment(StringBuilder out, String comment) {
        boolean isFirst = true;
        for (String line : comment.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)) {
            out.append(isFirst || !line.startsWith("#") && !line.startsWith("!") ? "#" : "");
            for (char c : line.toCharArray()) {
                out.append(c > 0xFF ? unitEscape(c) : String.valueOf(c));
            }
            out.append(System.lineSeparator());
            isFirst = false;
        }
    }

    private static StringBuilder escape(StringBuilder out, String text, boolean isKey, boolean asciiOnly) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (CONTROLS.indexOf(c) >= 0) {
                out.append('\\').append(CONTROL_LETTERS.charAt(CONTROLS.indexOf(c)));
            } else if (asciiOnly && (c < ' ' || c > '~')) {
                out.append(unitEscape(c));
            } else {
                out.append("=:#!\\".indexOf(c) >= 0 || c == ' ' && (isKey || i == 0) ? "\\" : "").append(c);
            }
        }
        return out;
    }

    private static String unitEscape(char c) {
        return "\\u" + Integer.toHexString(0x10000 | c).substring(1).toUpperCase(Locale.ROOT);
    }
}
