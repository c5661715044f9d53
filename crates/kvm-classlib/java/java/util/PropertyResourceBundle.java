package java.util;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;

/** A resource bundle of the strings in a properties file. */
public class PropertyResourceBundle extends ResourceBundle {
    private final Map<String, Object> values;

    public PropertyResourceBundle(InputStream in) throws IOException {
        this(new StringReader(decode(in.readAllBytes())));
    }

    @SuppressWarnings("unchecked")
    public PropertyResourceBundle(Reader reader) throws IOException {
        Properties properties = new Properties();
        properties.load(reader);
        values = new HashMap<>((Map<String, Object>) (Map<?, ?>) properties);
    }

    /** As UTF-8 if it is that, and otherwise as ISO-8859-1, unless a property insists on one. */
    private static String decode(byte[] bytes) throws IOException {
        String encoding = System.getProperty("java.util.PropertyResourceBundle.encoding");
        if (!"ISO-8859-1".equalsIgnoreCase(encoding)) {
            String text = new String(bytes, StandardCharsets.UTF_8);
            if (text.indexOf('\ufffd') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
                return text;
            }
            if ("UTF-8".equalsIgnoreCase(encoding)) {
                throw new CharConversionException("the properties are not in UTF-8");
            }
        }
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    @Override
    public Object handleGetObject(String key) {
        return values.get(Objects.requireNonNull(key));
    }

    @Override
    public Enumeration<String> getKeys() {
        return withInherited(values.keySet());
    }

    @Override
    protected Set<String> handleKeySet() {
        return values.keySet();
    }
}
