package java.util;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The XML form of properties. Its one document type needs no general parser, and no entity is ever loaded. */
final class PropertiesXml {
    private static final String DTD = "http://java.sun.com/dtd/properties.dtd";
    private static final Pattern ENCODING = Pattern.compile("<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([^\"'>]*)");
    private static final Pattern DOCTYPE = Pattern.compile(
            "<!DOCTYPE\\s+properties\\s+SYSTEM\\s+([\"'])" + Pattern.quote(DTD) + "\\1\\s*>");
    private static final Pattern ASIDES = Pattern.compile("(?s)(?:\\s+|<!--.*?-->|<\\?.*?\\?>)*+");
    private static final Pattern START = Pattern.compile("<(properties|comment|entry)(?=[\\s/>])");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s+([\\w:.-]+)\\s*=\\s*([\"'])([^<]*?)\\2");
    private static final Pattern START_END = Pattern.compile("\\s*(/?)>");
    private static final Pattern END = Pattern.compile("</(\\w+)\\s*>");
    private static final Pattern CONTENT = Pattern.compile("(?s)([^<]+)|<!\\[CDATA\\[(.*?)]]>|<!--.*?-->|<\\?.*?\\?>");
    private static final Pattern REFERENCE = Pattern.compile(
            "&(?:(lt|gt|amp|quot|apos);|#(\\d{1,7});|#x(\\p{XDigit}{1,6});)?");

    private final Matcher input;
    private int at;
    /** Of the start tag that was read last. */
    private String key;
    private boolean isEmptyElement;

    PropertiesXml(byte[] bytes) throws UnsupportedEncodingException {
        Matcher declared = ENCODING.matcher(new String(bytes, 0, Math.min(bytes.length, 200),
                StandardCharsets.ISO_8859_1));
        Charset charset = bytes.length < 2 ? StandardCharsets.UTF_8
                : bytes[0] == 0 || bytes[0] == (byte) 0xFE ? StandardCharsets.UTF_16BE
                : bytes[1] == 0 || bytes[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE
                : declared.lookingAt() ? charsetOf(declared.group(1)) : StandardCharsets.UTF_8;
        String text = new String(bytes, charset).replace("\r\n", "\n").replace('\r', '\n');
        input = ASIDES.matcher(text);
        at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    static Charset charsetOf(String name) throws UnsupportedEncodingException {
        Charset charset = Charset.forName(Objects.requireNonNull(name), null);
        if (charset == null) {
            throw new UnsupportedEncodingException(name);
        }
        return charset;
    }

    void readInto(Properties properties) throws InvalidPropertiesFormatException {
        require(accept(ASIDES) && accept(DOCTYPE), "the DOCTYPE of properties");
        require("properties".equals(startTag()), "<properties>");
        if (!isEmptyElement) {
            boolean hasComment = false;
            for (String name; (name = startTag()) != null;) {
                boolean isEntry = name.equals("entry");
                require(isEntry ? key != null : name.equals("comment") && !hasComment, "an entry with a key");
                hasComment |= !isEntry;
                String value = isEmptyElement ? "" : content(name);
                if (isEntry) {
                    properties.setProperty(key, value);
                }
            }
            endTag("properties");
        }
        require(accept(ASIDES) && at == input.regionEnd(), "the end");
    }

    private boolean accept(Pattern pattern) {
        boolean found = input.usePattern(pattern).region(at, input.regionEnd()).lookingAt();
        at = found ? input.end() : at;
        return found;
    }

    private void require(boolean condition, String expected) throws InvalidPropertiesFormatException {
        if (!condition) {
            throw new InvalidPropertiesFormatException("Expected " + expected + " at character " + at);
        }
    }

    /** Gives the element's name, or null if none starts here. */
    private String startTag() throws InvalidPropertiesFormatException {
        if (!accept(ASIDES) || !accept(START)) {
            return null;
        }
        String name = input.group(1);
        for (key = null; accept(ATTRIBUTE);) {
            key = input.group(1).equals("key") ? resolved(input.group(3).replace('\n', ' ').replace('\t', ' ')) : key;
        }
        require(accept(START_END), "the end of a tag");
        isEmptyElement = !input.group(1).isEmpty();
        return name;
    }

    private String content(String element) throws InvalidPropertiesFormatException {
        StringBuilder text = new StringBuilder();
        while (accept(CONTENT)) {
            text.append(input.group(1) != null ? resolved(input.group(1)) : Objects.toString(input.group(2), ""));
        }
        endTag(element);
        return text.toString();
    }

    private void endTag(String element) throws InvalidPropertiesFormatException {
        require(accept(END) && input.group(1).equals(element), "</" + element + ">");
    }

    private String resolved(String raw) throws InvalidPropertiesFormatException {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Matcher reference = REFERENCE.matcher(raw); reference.find(); copied = reference.end()) {
            String name = reference.group(1);
            int c = name != null ? "<>&\"'".charAt(List.of("lt", "gt", "amp", "quot", "apos").indexOf(name))
                    : reference.group(2) != null ? Integer.parseInt(reference.group(2))
                    : reference.group(3) != null ? Integer.parseInt(reference.group(3), 16) : -1;
            require(Character.isValidCodePoint(c), "a reference to a character");
            text.append(raw, copied, reference.start()).appendCodePoint(c);
        }
        return text.append(raw, copied, raw.length()).toString();
    }

    static String write(Set<Map.Entry<Object, Object>> entries, String comment, Charset charset) {
        CharsetEncoder encoder = charset.newEncoder();
        StringJoiner lines = new StringJoiner(System.lineSeparator(), "", System.lineSeparator())
                .add("<?xml version=\"1.0\" encoding=\"" + charset.name() + "\"?>")
                .add("<!DOCTYPE properties SYSTEM \"" + DTD + "\">").add("<properties>");
        if (comment != null && !comment.isEmpty()) {
            lines.add("<comment>" + escaped(comment, encoder) + "</comment>");
        }
        for (Map.Entry<Object, Object> entry : entries) {
            lines.add("<entry key=\"" + escaped((String) entry.getKey(), encoder).replace("\"", "&quot;") + "\">"
                    + escaped((String) entry.getValue(), encoder) + "</entry>");
        }
        return lines.add("</properties>").toString();
    }

    private static String escaped(String text, CharsetEncoder encoder) {
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (c == '<' || c == '>' || c == '&') {
                out.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
            } else if (c < 0x80 || Character.isBmpCodePoint(c) && encoder.canEncode((char) c)) {
                out.append((char) c);
            } else {
                out.append("&#x").append(Integer.toHexString(c)).append(';');
            }
        });
        return out.toString();
    }
}
