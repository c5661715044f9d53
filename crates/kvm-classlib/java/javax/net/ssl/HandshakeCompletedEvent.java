package javax.net.ssl;

import java.security.Principal;
import java.security.cert.Certificate;
import java.util.EventObject;

/** A socket has shaken hands. */
public class HandshakeCompletedEvent extends EventObject {
    private final transient SSLSession session;

    public HandshakeCompletedEvent(SSLSocket socket, SSLSession session) {
        super(socket);
        this.session = session;
    }

    public SSLSocket getSocket() {
        return (SSLSocket) getSource();
    }

    public SSLSession getSession() {
        return session;
    }

    public String getCipherSuite() {
        return session.getCipherSuite();
    }

    public Certificate[] getLocalCertificates() {
        return session.getLocalCertificates();
    }

    public Certificate[] getPeerCertificates() throws SSLPeerUnverifiedException {
        return session.getPeerCertificates();
    }

    public Principal getLocalPrincipal() {
        return session.getLocalPrincipal();
    }

    public Principal getPeerPrincipal() throws SSLPeerUnverifiedException {
        return session.getPeerPrincipal();
    }
}
