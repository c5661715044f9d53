package javax.net.ssl;

import java.util.List;

/** A session that tells of the extensions of its handshake. */
public abstract class ExtendedSSLSession implements SSLSession {
    public ExtendedSSLSession() {
    }

    public abstract String[] getLocalSupportedSignatureAlgorithms();

    public abstract String[] getPeerSupportedSignatureAlgorithms();

    public List<SNIServerName> getRequestedServerNames() {
        throw new UnsupportedOperationException();
    }

    public List<byte[]> getStatusResponses() {
        throw new UnsupportedOperationException();
    }
}
