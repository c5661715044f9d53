package java.kvm.ssl;

import java.kvm.io.TlsSession;
import java.security.Principal;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSessionBindingEvent;
import javax.net.ssl.SSLSessionBindingListener;
import javax.net.ssl.SSLSessionContext;

/** What a handshake has settled. Until one has, it is the session with no cipher. */
final class SessionFacts extends ExtendedSSLSession {
    /** The header of a record, and the most that a cipher may add. */
    static final int PACKET_SIZE = TlsSession.RECORD_SIZE + 325;

    private final long created = System.currentTimeMillis();
    private final Map<String, Object> values = new ConcurrentHashMap<>();
    private final SSLSessionContext context;
    String peerHost;
    int peerPort = -1;
    String protocol = "NONE";
    String cipherSuite = "SSL_NULL_WITH_NULL_NULL";
    List<SNIServerName> serverNames = List.of();
    /** Null until the handshake is over. */
    CertificateList chain;
    private boolean isInvalidated;

    SessionFacts(SSLSessionContext context) {
        this.context = context;
    }

    /** A session that cannot be resumed has none. */
    @Override
    public byte[] getId() {
        return new byte[0];
    }

    @Override
    public long getLastAccessedTime() {
        return created;
    }

    public SSLSessionContext getSessionContext() {
        return context;
    }

    public long getCreationTime() {
        return created;
    }

    public String getPeerHost() {
        return peerHost;
    }

    public int getPeerPort() {
        return peerPort;
    }

    public String getProtocol() {
        return protocol;
    }

    public String getCipherSuite() {
        return cipherSuite;
    }

    public List<SNIServerName> getRequestedServerNames() {
        return serverNames;
    }

    @Override
    public void invalidate() {
        isInvalidated = true;
    }

    @Override
    public boolean isValid() {
        return chain != null && !isInvalidated;
    }

    private static <T> T required(T argument) {
        if (argument == null) {
            throw new IllegalArgumentException("argument can not be null");
        }
        return argument;
    }

    @Override
    public void putValue(String name, Object value) {
        unbind(name, values.put(required(name), required(value)));
        if (value instanceof SSLSessionBindingListener) {
            ((SSLSessionBindingListener) value).valueBound(new SSLSessionBindingEvent(this, name));
        }
    }

    private void unbind(String name, Object value) {
        if (value instanceof SSLSessionBindingListener) {
            ((SSLSessionBindingListener) value).valueUnbound(new SSLSessionBindingEvent(this, name));
        }
    }

    @Override
    public Object getValue(String name) {
        return values.get(required(name));
    }

    @Override
    public void removeValue(String name) {
        unbind(name, values.remove(required(name)));
    }

    @Override
    public String[] getValueNames() {
        return values.keySet().toArray(new String[0]);
    }

    @Override
    public X509Certificate[] getPeerCertificates() throws SSLPeerUnverifiedException {
        if (chain == null) {
            throw new SSLPeerUnverifiedException("peer not authenticated");
        }
        try {
            return chain.parse(true);
        } catch (CertificateException unreadable) {
            throw new SSLPeerUnverifiedException(unreadable.getMessage(), unreadable);
        }
    }

    @Override
    public Principal getPeerPrincipal() throws SSLPeerUnverifiedException {
        return getPeerCertificates()[0].getSubjectX500Principal();
    }

    @Override
    public Certificate[] getLocalCertificates() {
        return null;
    }

    @Override
    public Principal getLocalPrincipal() {
        return null;
    }

    @Override
    public int getPacketBufferSize() {
        return PACKET_SIZE;
    }

    @Override
    public int getApplicationBufferSize() {
        return PACKET_SIZE - 5;
    }

    @Override
    public String[] getLocalSupportedSignatureAlgorithms() {
        return new String[] {"SHA384withECDSA", "SHA256withECDSA", "Ed25519", "RSASSA-PSS", "SHA512withRSA",
            "SHA384withRSA", "SHA256withRSA"};
    }

    @Override
    public String[] getPeerSupportedSignatureAlgorithms() {
        return new String[0];
    }

    @Override
    public List<byte[]> getStatusResponses() {
        return List.of();
    }
}
