package java.util.jar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The main headers of a JAR, and those of its entries. */
public class Manifest implements Cloneable {
    /** In bytes, without the line's end. */
    private static final int LINE_LENGTH = 72;

    private final Attributes main = new Attributes();
    private final Map<String, Attributes> entries = new HashMap<>();

    public Manifest() {
    }

    public Manifest(InputStream in) throws IOException {
        read(in);
    }

    public Manifest(Manifest other) {
        main.putAll(other.getMainAttributes());
        entries.putAll(other.getEntries());
    }

    public Attributes getMainAttributes() {
        return main;
    }

    public Map<String, Attributes> getEntries() {
        return entries;
    }

    public Attributes getAttributes(String name) {
        return getEntries().get(name);
    }

    public void clear() {
        main.clear();
        entries.clear();
    }

    /** Adds to what it has. */
    public void read(InputStream in) throws IOException {
        ManifestReader reader = new ManifestReader(in.readAllBytes());
        reader.readHeaders(main);
        reader.readSections(entries);
    }

    /** The version comes first. Without one, the main section is written empty. */
    public void write(OutputStream out) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        boolean isSignature = main.getValue(Attributes.Name.MANIFEST_VERSION) == null;
        Attributes.Name version = isSignature ? Attributes.Name.SIGNATURE_VERSION : Attributes.Name.MANIFEST_VERSION;
        if (main.getValue(version) != null) {
            writeHeader(text, version, main.getValue(version));
            writeHeaders(text, main, version);
        }
        endLine(text);
        for (Map.Entry<String, Attributes> entry : entries.entrySet()) {
            writeHeader(text, "Name", entry.getKey());
            writeHeaders(text, entry.getValue(), null);
            endLine(text);
        }
        text.writeTo(out);
        out.flush();
    }

    private static void writeHeaders(ByteArrayOutputStream text, Attributes headers, Attributes.Name except) {
        for (Map.Entry<Object, Object> header : headers.entrySet()) {
            if (!header.getKey().equals(except)) {
                writeHeader(text, header.getKey(), header.getValue());
            }
        }
    }

    private static void writeHeader(ByteArrayOutputStream text, Object name, Object value) {
        byte[] bytes = (name + ": " + value).getBytes(StandardCharsets.UTF_8);
        text.write(bytes, 0, Math.min(bytes.length, LINE_LENGTH));
        for (int at = LINE_LENGTH; at < bytes.length; at += LINE_LENGTH - 1) {
            endLine(text);
            text.write(' ');
            text.write(bytes, at, Math.min(bytes.length - at, LINE_LENGTH - 1));
        }
        endLine(text);
    }

    private static void endLine(ByteArrayOutputStream text) {
        text.write('\r');
        text.write('\n');
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Manifest && main.equals(((Manifest) other).getMainAttributes())
                && entries.equals(((Manifest) other).getEntries());
    }

    @Override
    public int hashCode() {
        return main.hashCode() + entries.hashCode();
    }

    @Override
    public Object clone() {
        return new Manifest(this);
    }
}
