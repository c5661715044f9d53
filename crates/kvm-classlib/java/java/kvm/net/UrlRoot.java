package java.kvm.net;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** A folder that only its protocol's handler can read. A resource is there if it opens. */
final class UrlRoot extends SearchRoot {
    UrlRoot(URL url) {
        super(url);
    }

    @Override
    public URL locate(String name) {
        try (InputStream stream = open(name)) {
            return stream == null ? null : resolve(name);
        } catch (IOException failure) {
            return null;
        }
    }

    @Override
    InputStream open(String name) {
        URL url = resolve(name);
        try {
            return url == null ? null : url.openStream();
        } catch (IOException | SecurityException missing) {
            return null;
        }
    }
}
