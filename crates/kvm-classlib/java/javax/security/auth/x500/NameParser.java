package javax.security.auth.x500;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.kvm.security.Der;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a distinguished name in the notations of RFC 1779 and RFC 2253. */
final class NameParser {
    private static final String SEPARATORS = ",;+";
    private static final String SPECIALS = ",=+<>#;\"\\ \n";

    private final String text;
    private final Map<String, String> keywords;
    private int position;

    NameParser(String text, Map<String, String> keywords) {
        this.text = text;
        this.keywords = keywords;
    }

    /** In the order of the text. */
    List<List<Attribute>> parse() throws IOException {
        List<List<Attribute>> levels = new ArrayList<>();
        for (char separator = ','; !text.isEmpty(); separator = text.charAt(position++)) {
            if (separator != '+') {
                levels.add(new ArrayList<>());
            }
            String oid = type();
            levels.get(levels.size() - 1)
                    .add(new Attribute(Der.of(Der.encode(Der.SEQUENCE, Der.encodeOid(oid), value(oid)))));
            if (position == text.length()) {
                break;
            }
        }
        return levels;
    }

    private String type() throws IOException {
        int equals = text.indexOf('=', position);
        if (equals < 0) {
            throw new IOException("Incorrect AVA format");
        }
        String keyword = text.substring(position, equals).trim().toUpperCase(Locale.ROOT);
        position = equals + 1;
        String oid = keywords.containsKey(keyword) ? keywords.get(keyword) : Attribute.oidOf(keyword);
        return oid != null ? oid : keyword.startsWith("OID.") ? keyword.substring(4) : keyword;
    }

    private boolean isAt(String characters) {
        return position < text.length() && characters.indexOf(text.charAt(position)) >= 0;
    }

    private boolean isAtEnd() {
        return position == text.length() || isAt(SEPARATORS);
    }

    private void skipSpaces() {
        while (isAt(" \n")) {
            position++;
        }
    }

    private byte[] value(String oid) throws IOException {
        skipSpaces();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (isAt("#")) {
            for (position++; !isAtEnd(); ) {
                bytes.write(hexPair());
            }
            return Der.of(bytes.toByteArray()).encoded();
        }
        boolean isQuoted = isAt("\"");
        boolean isPrintable = true;
        position += isQuoted ? 1 : 0;
        // Spaces at the end count only if they are escaped.
        int kept = 0;
        while (isQuoted ? !isAt("\"") : !isAtEnd()) {
            if (position == text.length() || !isQuoted && isAt("<>\"")) {
                throw new IOException("A character needs an escape, or a quote is not closed");
            }
            boolean isEscaped = isAt("\\");
            position += isEscaped ? 1 : 0;
            if (isEscaped && !isAt(SPECIALS)) {
                bytes.write(hexPair());
                isPrintable = false;
                kept = bytes.size();
                continue;
            }
            int point = text.codePointAt(position);
            position += Character.charCount(point);
            bytes.write(new String(Character.toChars(point)).getBytes(StandardCharsets.UTF_8));
            isPrintable &= point < 0x80 && Character.isLetterOrDigit(point) || " '()+,-./:=?".indexOf(point) >= 0;
            kept = isEscaped || isQuoted || point != ' ' ? bytes.size() : kept;
        }
        if (isQuoted) {
            position++;
            skipSpaces();
            if (!isAtEnd()) {
                throw new IOException("AVA had characters other than whitespace after terminating quote");
            }
        }
        boolean isAscii = (isQuoted || kept > 0) && (oid.equals(Attribute.MAILBOX) || oid.equals(Attribute.DOMAIN));
        byte[] content = Arrays.copyOf(bytes.toByteArray(), kept);
        if (isQuoted) {
            content = new String(content, StandardCharsets.UTF_8).trim().getBytes(StandardCharsets.UTF_8);
        }
        return Der.encode(isAscii ? Der.IA5 : isPrintable ? Der.PRINTABLE : Der.UTF8, content);
    }

    private int hexPair() throws IOException {
        int value = 0;
        for (int i = 0; i < 2; i++) {
            if (!isAt("0123456789abcdefABCDEF")) {
                throw new IOException("Invalid hexadecimal digit");
            }
            value = value << 4 | Character.digit(text.charAt(position++), 16);
        }
        return value;
    }
}
