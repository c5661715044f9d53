import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.URI;
import java.net.URL;
import java.util.Base64;

public class SerialAddresses {
    static byte[] write(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object copy(Object value) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(write(value))).readObject();
    }

    public static void main(String[] args) throws Exception {
        for (String text : new String[] {"ftp://me@example.test:8/a?b#c", "jar:file:/a.jar!/b"}) {
            show("URI bytes", () -> Base64.getEncoder().encodeToString(write(new URI(text))));
            show("URL bytes", () -> Base64.getEncoder().encodeToString(write(new URL(text))));
            show("URI", () -> UriSyntax.parts((URI) copy(new URI(text))));
            show("URL", () -> UrlSyntax.parts((URL) copy(new URL(text))));
        }
    }
}
