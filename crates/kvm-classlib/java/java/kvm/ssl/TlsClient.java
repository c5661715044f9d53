package java.kvm.ssl;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.kvm.io.TlsSession;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509TrustManager;

/** The handshake of a socket or an engine: what is offered, and the judging of the server. */
final class TlsClient {
    /** Calls the method of a trust manager that takes the socket or the engine. */
    interface Consultation {
        void run(X509ExtendedTrustManager trust, X509Certificate[] chain, String authType) throws CertificateException;
    }

    final TlsSettings settings;
    private final TlsContext context;
    /** The session with no cipher, until the server has been judged. */
    SessionFacts facts;
    /** Null but while the server is being judged. */
    SessionFacts pending;
    /** Null until the server has been judged. */
    String applicationProtocol;
    private String host;
    private int port;
    private List<SNIServerName> serverNames;

    TlsClient(TlsContext context) {
        this.context = context;
        settings = new TlsSettings(context);
        facts = new SessionFacts(context.sessions);
    }

    static boolean isIdentifying(String algorithm) throws CertificateException {
        if (algorithm == null || algorithm.isEmpty()) {
            return false;
        }
        if (!algorithm.matches("(?i)HTTPS|LDAPS?")) {
            throw new CertificateException("Unknown identification algorithm: " + algorithm);
        }
        return true;
    }

    /** An address is no name for a server, and nor is a word with no dot. */
    private static List<SNIServerName> namesFor(String host) {
        boolean isName = host != null && host.indexOf('.') > 0 && host.indexOf(':') < 0
                && !host.chars().allMatch(c -> c == '.' || c >= '0' && c <= '9');
        try {
            return isName ? List.of(new SNIHostName(host.endsWith(".") ? host.substring(0, host.length() - 1) : host))
                    : List.of();
        } catch (IllegalArgumentException notName) {
            return List.of();
        }
    }

    TlsSession begin(String peerHost, int peerPort) throws SSLException {
        context.checkNoKeys();
        if (!settings.getEnableSessionCreation()) {
            throw new SSLHandshakeException("No new session is allowed and no existing session can be resumed");
        }
        host = peerHost;
        port = peerPort;
        SSLParameters parameters = settings.getSSLParameters();
        serverNames = parameters.getServerNames() != null ? parameters.getServerNames() : namesFor(host);
        String name = serverNames.stream().filter(it -> it.getType() == StandardConstants.SNI_HOST_NAME)
                .map(it -> new String(it.getEncoded(), StandardCharsets.US_ASCII)).findFirst().orElse("");
        ByteArrayOutputStream protocols = new ByteArrayOutputStream();
        for (String protocol : parameters.getApplicationProtocols()) {
            if (protocol.length() > 255 || protocols.size() > TlsSession.RECORD_SIZE) {
                throw new SSLHandshakeException("The names of the application's protocols are too long");
            }
            protocols.write(protocol.length());
            protocols.writeBytes(protocol.getBytes(StandardCharsets.ISO_8859_1));
        }
        try {
            String enabled =
                    String.join(" ", parameters.getProtocols()) + " " + String.join(" ", parameters.getCipherSuites());
            return new TlsSession(name, enabled, protocols.toByteArray());
        } catch (IOException failure) {
            throw new SSLHandshakeException(failure.getMessage());
        }
    }

    /** Returns only if the server of a finished handshake is to be trusted. */
    void judge(TlsSession session, Consultation consultation) throws IOException {
        pending = new SessionFacts(context.sessions);
        try {
            pending.peerHost = host;
            pending.peerPort = port;
            pending.serverNames = serverNames;
            pending.protocol = session.version();
            pending.cipherSuite = session.cipherSuite();
            CertificateList chain = new CertificateList(session.peerChain());
            check(chain, consultation);
            pending.chain = chain;
            applicationProtocol = session.applicationProtocol();
            facts = pending;
        } catch (CertificateException refusal) {
            throw new SSLHandshakeException(refusal.getMessage(), refusal);
        } finally {
            pending = null;
        }
    }

    private void check(CertificateList chain, Consultation consultation) throws CertificateException {
        X509TrustManager trust = context.trust;
        String suite = pending.cipherSuite;
        String authType = suite.contains("_WITH_") ? suite.substring(4, suite.indexOf("_WITH_")) : "UNKNOWN";
        if (trust == null) {
            throw new CertificateException("No X509TrustManager implementation available");
        } else if (trust instanceof RootTrust) {
            ((RootTrust) trust).checkChain(chain);
        } else if (trust instanceof X509ExtendedTrustManager) {
            consultation.run((X509ExtendedTrustManager) trust, chain.parse(true), authType);
            return;
        } else {
            trust.checkServerTrusted(chain.parse(true), authType);
        }
        // Anybody can get a certificate that the system's roots vouch for, so with those the name counts unless it is
        // waived.
        String algorithm = settings.getSSLParameters().getEndpointIdentificationAlgorithm();
        if (algorithm == null ? !context.hasOwnTrust && host != null : isIdentifying(algorithm)) {
            RootTrust.checkName(chain, pending);
        }
    }
}
