package javax.microedition.io;

import java.io.IOException;

/** An HTTP request over TLS. */
public interface HttpsConnection extends HttpConnection {
    SecurityInfo getSecurityInfo() throws IOException;

    @Override
    int getPort();
}
