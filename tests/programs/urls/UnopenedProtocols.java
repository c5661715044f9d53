// no-hotspot: HotSpot would connect
import static probe.Probe.show;

import java.net.URL;

/** A URL that kvm cannot open is an error that says so. */
public class UnopenedProtocols {
    public static void main(String[] args) {
        for (String spec : new String[] {"ftp://example.invalid/", "mailto:a@example.invalid",
            "file://example.invalid/a", "jar:ftp://example.invalid/a.jar!/b"}) {
            show(spec, () -> new URL(spec).openStream());
        }
    }
}
