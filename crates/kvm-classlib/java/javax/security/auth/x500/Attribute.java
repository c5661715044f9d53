package javax.security.auth.x500;

import java.io.IOException;
import java.kvm.security.Der;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;

/** One pair of a distinguished name, such as {@code CN=Duke}. */
final class Attribute {
    /** The notations of a name, and how many of the keywords each has. */
    enum Style {
        RFC1779(7),
        RFC2253(9),
        CANONICAL(9),
        DISPLAY(18);

        final int keywords;

        Style(int keywords) {
            this.keywords = keywords;
        }
    }

    static final String MAILBOX = "1.2.840.113549.1.9.1";
    static final String DOMAIN = "0.9.2342.19200300.100.1.25";
    /** Each is followed by its identifier. The last three are only read. */
    private static final String[] KEYWORDS = {"CN", "2.5.4.3", "C", "2.5.4.6", "L", "2.5.4.7", "ST", "2.5.4.8", "O",
            "2.5.4.10", "OU", "2.5.4.11", "STREET", "2.5.4.9", "DC", DOMAIN, "UID", "0.9.2342.19200300.100.1.1", "T",
            "2.5.4.12", "IP", "1.3.6.1.4.1.42.2.11.2.1", "DNQ", "2.5.4.46", "SURNAME", "2.5.4.4", "GIVENNAME",
            "2.5.4.42", "INITIALS", "2.5.4.43", "GENERATION", "2.5.4.44", "EMAILADDRESS", MAILBOX, "SERIALNUMBER",
            "2.5.4.5", "S", "2.5.4.8", "DNQUALIFIER", "2.5.4.46", "EMAIL", MAILBOX};

    final byte[] encoded;
    private final String oid;
    private final Der value;

    Attribute(Der pair) throws IOException {
        encoded = pair.expect(Der.SEQUENCE).encoded();
        oid = pair.next(Der.OID).oid();
        value = pair.next();
        pair.end();
    }

    /** Null if it is no keyword. */
    static String oidOf(String keyword) {
        for (int i = 0; i < KEYWORDS.length; i += 2) {
            if (KEYWORDS[i].equals(keyword)) {
                return KEYWORDS[i + 1];
            }
        }
        return null;
    }

    private String keyword(Style style, Map<String, String> more) {
        String given = more.get(oid);
        if (given != null) {
            if (!given.trim().matches("[A-Za-z]\\w*")) {
                throw new IllegalArgumentException("Invalid keyword: " + given);
            }
            return given.trim();
        }
        for (int i = 0; i < 2 * style.keywords; i += 2) {
            if (KEYWORDS[i + 1].equals(oid)) {
                return KEYWORDS[i];
            }
        }
        return null;
    }

    String format(Style style, Map<String, String> more) {
        String keyword = keyword(style, more);
        String text = value.text();
        String hex = "#" + Der.hex(value.encoded());
        if (style == Style.RFC1779 || style == Style.DISPLAY) {
            return (keyword != null ? keyword : "OID." + oid) + "=" + (text == null ? hex : quoted(text));
        }
        if (style == Style.RFC2253) {
            return keyword == null ? oid + "=" + hex : keyword + "=" + (text == null ? hex : escaped(text));
        }
        boolean isText = keyword != null && (value.tag == Der.PRINTABLE || value.tag == Der.UTF8);
        String pair = (keyword == null ? oid : keyword) + "=" + (isText ? canonical(text) : hex);
        return Normalizer.normalize(pair.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT), Normalizer.Form.NFKD);
    }

    private static String quoted(String text) {
        boolean needsQuotes = text.startsWith(" ") || text.endsWith(" ") || text.contains("  ");
        for (char each : text.toCharArray()) {
            needsQuotes |= ",+=\n<>#;\\\"".indexOf(each) >= 0;
        }
        return needsQuotes ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : text;
    }

    private static String escaped(String text) {
        int first = 0;
        int last = text.length() - 1;
        while (first <= last && " \r".indexOf(text.charAt(first)) >= 0) {
            first++;
        }
        while (first <= last && " \r".indexOf(text.charAt(last)) >= 0) {
            last--;
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            out.append(i < first || i > last || ",=+<>#;\"\\\0".indexOf(each) >= 0 ? "\\" : "")
                    .append(each == 0 ? "00" : each);
        }
        return out.toString();
    }

    private static String canonical(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            if (each != ' ' || i == 0 || text.charAt(i - 1) != ' ') {
                out.append(",+<>;\"\\".indexOf(each) >= 0 || i == 0 && each == '#' ? "\\" : "").append(each);
            }
        }
        return out.toString().trim();
    }
}
