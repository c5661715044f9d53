package java.kvm.net;

import java.io.IOException;
import java.kvm.http.HttpConnection;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;

/** Opens {@code http:} and {@code https:} URLs. */
public final class WebHandler extends BuiltInHandler {
    /** Makes a connection. The proxy is null to ask the selector. */
    public interface Opener {
        URLConnection open(URL url, Proxy proxy) throws IOException;
    }

    /** {@code HttpsURLConnection} sets it as it is initialised. */
    public static Opener https;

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
        // The name is put together here, so that an image has TLS only if its program or a keep-rule names the class.
        String name = "javax.net.ssl.".concat("HttpsURLConnection");
        try {
            Class.forName(name);
        } catch (ClassNotFoundException absent) {
            throw new IOException("The protocol https needs the class " + name + ", which this build lacks: " + url);
        }
        return https.open(url, proxy);
    }
}
