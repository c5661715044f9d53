package java.kvm.net;

import java.io.IOException;
import java.kvm.http.HttpConnection;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;

/** Opens {@code http:} and {@code https:} URLs. */
final class WebHandler extends BuiltInHandler {
    WebHandler(int defaultPort) {
        super(defaultPort);
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
        return open(url, null);
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
        return open(url, proxy);
    }

    private URLConnection open(URL url, Proxy proxy) throws IOException {
        if (getDefaultPort() == 80) {
            return new HttpConnection(url, proxy);
        }
        // The name is put together here, so that an image has TLS only if a keep-rule asks for it.
        String name = "java.kvm.ssl.".concat("HttpsOpener");
        try {
            return ((Opener) Class.forName(name).newInstance()).open(url, proxy);
        } catch (ReflectiveOperationException absent) {
            throw new IOException("The protocol https needs the class " + name + ", which this build lacks: " + url);
        }
    }
}
