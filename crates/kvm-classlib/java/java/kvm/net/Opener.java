package java.kvm.net;

import java.io.IOException;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;

/** Opens the URLs of a protocol that another module has. */
public interface Opener {
    /** The proxy is null to ask the selector. */
    URLConnection open(URL url, Proxy proxy) throws IOException;
}
