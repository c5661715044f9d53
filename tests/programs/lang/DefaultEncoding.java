// no-hotspot: the property is CLDC's
// flags: -Dmicroedition.encoding=iso8859_1
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** A property changes the default encoding, and each encoding has several names, in any case. */
public class DefaultEncoding {
    public static void main(String[] args) {
        byte[] latin = {(byte) 0xE9};
        show("getBytes", () -> "\u00e9\u20ac".getBytes());
        show("String", () -> new String(latin));
        show("reader", () -> new InputStreamReader(new ByteArrayInputStream(latin)).read());
        show("writer", () -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer writer = new OutputStreamWriter(bytes)) {
                writer.write('\u00e9');
            }
            return bytes.toByteArray();
        });
        for (String name : "utf-8 UTF8 Latin1 ISO_8859-1 8859_1 ascii US-ASCII utf-16 UTF_16le UTF-7".split(" ")) {
            show(name, () -> "\u00e9".getBytes(name));
        }
    }
}
