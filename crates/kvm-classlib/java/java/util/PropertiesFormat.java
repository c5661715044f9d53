package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;

/** The text of a .properties file. */
final class PropertiesFormat {
    private static final String BLANKS = " \t\f";
    private static final String CONTROLS = "\t\n\r\f";
    private static final String CONTROL_LETTERS = "tnrf";

    private PropertiesFormat() {}

    static void read(Reader in, Properties target) throws IOException {
        StringWriter all = new StringWriter();
        in.transferTo(all);
        String text = all.toString();
        BufferedReader lines = new BufferedReader(new StringReader(text));
        StringBuilder entry = new StringBuilder();
        boolean isContinued = false;
        for (String line; (line = lines.readLine()) != null;) {
            int start = skipBlanks(line, 0);
            if (entry.length() == 0 && (line.startsWith("#", start) || line.startsWith("!", start))) {
                isContinued = false;
                continue;
            }
            int end = line.length();
            while (end > start && line.charAt(end - 1) == '\\') {
                end--;
            }
            isContinued = (line.length() - end) % 2 == 1;
            entry.append(line, start, line.length() - (isContinued ? 1 : 0));
            if (!isContinued && entry.length() > 0) {
                take(entry, target);
            }
        }
        // On HotSpot, a last line of just a backslash gives an empty key, unless it ends in CR LF.
        if (entry.length() > 0 || isContinued && !text.endsWith("\r\n")) {
            take(entry, target);
        }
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
        target.put(unescape(entry.substring(0, keyEnd)), unescape(entry.substring(valueStart)));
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

    static String write(Collection<Map.Entry<Object, Object>> entries, String comment, boolean asciiOnly) {
        StringBuilder out = new StringBuilder();
        if (comment != null) {
            writeComment(out, comment);
        }
        String date = initialProperty("java.properties.date");
        writeComment(out, date == null || date.isEmpty() ? new Date().toString() : date);
        for (Map.Entry<Object, Object> entry : entries) {
            escape(out, (String) entry.getKey(), true, asciiOnly).append('=');
            escape(out, (String) entry.getValue(), false, asciiOnly).append(System.lineSeparator());
        }
        return out.toString();
    }

    /** A system property as it was when the program started. */
    private static native String initialProperty(String key);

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
