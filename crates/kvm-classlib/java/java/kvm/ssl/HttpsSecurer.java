package java.kvm.ssl;

import java.io.IOException;
import java.kvm.http.Securer;
import java.net.Socket;
import java.security.cert.CertificateException;
import java.util.Arrays;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Lays TLS under HTTP, and checks the server's name. */
public final class HttpsSecurer implements Securer {
    /** The verifier that lets no wrong name pass. */
    public static final HostnameVerifier NO_EXCEPTIONS = (host, session) -> false;

    private final SSLSocketFactory factory;
    private final HostnameVerifier verifier;
    /** Null for the factory's own. */
    private final SSLParameters parameters;

    public HttpsSecurer(SSLSocketFactory factory, HostnameVerifier verifier, SSLParameters parameters) {
        this.factory = factory;
        this.verifier = verifier;
        this.parameters = parameters;
    }

    @Override
    public Socket secure(Socket plain, String host, int port) throws IOException {
        SSLSocket socket = (SSLSocket) factory.createSocket(plain, host, port, true);
        if (parameters != null) {
            socket.setSSLParameters(parameters);
        }
        SSLParameters chosen = socket.getSSLParameters();
        String algorithm = chosen.getEndpointIdentificationAlgorithm();
        boolean checksHere = verifier != NO_EXCEPTIONS && (algorithm == null || algorithm.isEmpty());
        chosen.setEndpointIdentificationAlgorithm(checksHere ? "" : "HTTPS");
        if (chosen.getApplicationProtocols().length > 0) {
            chosen.setApplicationProtocols(new String[] {"http/1.1"});
        }
        socket.setSSLParameters(chosen);
        socket.startHandshake();
        // A socket of the program's own may know nothing of identification.
        checksHere |= !"HTTPS".equals(socket.getSSLParameters().getEndpointIdentificationAlgorithm());
        if (checksHere && !isFor(host, socket.getSession()) && !verifier.verify(host, socket.getSession())) {
            socket.close();
            throw new IOException("Wrong HTTPS hostname: should be <" + host + ">");
        }
        return socket;
    }

    private static boolean isFor(String host, SSLSession session) throws IOException {
        try {
            CertificateList chain = session instanceof SessionFacts ? ((SessionFacts) session).chain
                    : CertificateList.of(Arrays.asList(session.getPeerCertificates()));
            return RootTrust.nameFault(chain, host).isEmpty();
        } catch (CertificateException | SSLPeerUnverifiedException nameless) {
            return false;
        }
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof HttpsSecurer)) {
            return false;
        }
        HttpsSecurer other = (HttpsSecurer) object;
        return factory == other.factory && verifier == other.verifier && parameters == other.parameters;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(factory);
    }
}
