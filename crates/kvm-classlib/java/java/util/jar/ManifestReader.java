package java.util.jar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Parses a manifest. A last line that has no end is ignored, with the header that it would continue. */
final class ManifestReader {
    /** In bytes, with the line's end. */
    private static final int LONGEST_LINE = 512;
    private static final String NAME = "Name: ";

    private final byte[] bytes;
    /** The current line without its end, and where the next begins. */
    private int start;
    private int end;
    private int next;
    private int lineNumber;

    ManifestReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Reads up to an empty line. */
    void readHeaders(Attributes headers) throws IOException {
        while (nextLine("line too long") && end > start) {
            if (bytes[start] == ' ') {
                throw failure("misplaced continuation line");
            }
            int colon = start;
            while (colon < end && bytes[colon] != ':') {
                colon++;
            }
            if (colon == end || bytes[colon + 1] != ' ') {
                throw failure("invalid header field");
            }
            String name = new String(bytes, start, colon - start, StandardCharsets.UTF_8);
            String value = readValue(colon + 2, "line too long");
            try {
                if (value != null) {
                    headers.putValue(name, value);
                }
            } catch (IllegalArgumentException badName) {
                throw failure("invalid header field name: " + name);
            }
        }
    }

    void readSections(Map<String, Attributes> sections) throws IOException {
        while (nextLine("manifest line too long")) {
            if (end == start) {
                continue;
            }
            if (!NAME.equalsIgnoreCase(new String(bytes, start, Math.min(end - start, NAME.length()),
                    StandardCharsets.ISO_8859_1))) {
                throw failure("invalid manifest format");
            }
            String name = readValue(start + NAME.length(), "manifest line too long");
            if (name != null) {
                sections.putIfAbsent(name, new Attributes());
                readHeaders(sections.get(name));
            }
        }
    }

    /** The rest of this line and the lines that continue it, or null if the text ends in one. */
    private String readValue(int from, String ifTooLong) throws IOException {
        // A line can end in the middle of a character.
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        value.write(bytes, from, end - from);
        while (next < bytes.length && bytes[next] == ' ') {
            if (!nextLine(ifTooLong)) {
                return null;
            }
            value.write(bytes, start + 1, end - start - 1);
        }
        return value.toString(StandardCharsets.UTF_8);
    }

    private boolean nextLine(String ifTooLong) throws IOException {
        lineNumber++;
        start = next;
        int at = start;
        while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
            at++;
        }
        if (at - start >= LONGEST_LINE) {
            throw failure(ifTooLong);
        }
        end = at;
        boolean isPair = at + 1 < bytes.length && bytes[at] == '\r' && bytes[at + 1] == '\n';
        next = Math.min(at + (isPair ? 2 : 1), bytes.length);
        return at < bytes.length;
    }

    private IOException failure(String reason) {
        return new IOException(reason + " (line " + lineNumber + ")");
    }
}
