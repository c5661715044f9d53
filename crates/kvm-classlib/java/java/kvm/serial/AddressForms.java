package java.kvm.serial;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

import java.io.IOException;
import java.net.URI;
import java.net.URL;

/** URLs and URIs. Each is parsed again from its text, so that a stream cannot make one whose parts disagree. */
final class AddressForms {
    private AddressForms() {}

    static void register() {
        add(URI.class, -6052424284110960213L).withData().fields("string:" + STRING)
                .writes((uri, parts) -> parts.put("string", uri.toString()))
                .builds(parts -> URI.create(parts.text("string")));
        add(URL.class, -7627629688361524110L).withData()
                .fields("hashCode:I port:I authority:" + STRING + " file:" + STRING + " host:" + STRING + " protocol:" + STRING
                        + " ref:" + STRING)
                .writes((url, parts) -> parts.put("hashCode", -1).put("port", url.getPort()).put("authority", url.getAuthority())
                        .put("file", url.getFile()).put("host", url.getHost()).put("protocol", url.getProtocol())
                        .put("ref", url.getRef()))
                .builds(AddressForms::buildUrl);
    }

    private static URL buildUrl(Parts parts) throws IOException {
        String authority = parts.get("authority", String.class);
        String ref = parts.get("ref", String.class);
        return new URL(parts.text("protocol") + ":" + (authority == null || authority.isEmpty() ? "" : "//" + authority)
                + parts.text("file") + (ref == null ? "" : "#" + ref));
    }
}
