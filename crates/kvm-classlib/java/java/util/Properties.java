package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** A table of strings with defaults, and its text format. There is no XML format. */
public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;

    public Properties() {}

    public Properties(int capacity) {
        super(capacity);
    }

    public Properties(Properties defaults) {
        this.defaults = defaults;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public String getProperty(String key) {
        Object value = super.get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public Set<String> stringPropertyNames() {
        Set<String> names = defaults == null ? new HashSet<>() : new HashSet<>(defaults.stringPropertyNames());
        forEach((key, value) -> {
            if (key instanceof String && value instanceof String) {
                names.add((String) key);
            }
        });
        return Collections.unmodifiableSet(names);
    }

    public Enumeration<?> propertyNames() {
        Hashtable<Object, Object> all = new Hashtable<>();
        for (Properties level = this; level != null; level = level.defaults) {
            all.putAll(level);
        }
        return all.keys();
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
    }

    public synchronized void load(Reader reader) throws IOException {
        PropertiesFormat.read(new BufferedReader(reader), this);
    }

    public void store(OutputStream out, String comment) throws IOException {
        store(new OutputStreamWriter(out, StandardCharsets.ISO_8859_1), comment, true);
    }

    public void store(Writer out, String comment) throws IOException {
        store(out, comment, false);
    }

    private void store(Writer out, String comment, boolean asciiOnly) throws IOException {
        out.write(PropertiesFormat.write(this, comment, asciiOnly));
        out.flush();
    }
}
