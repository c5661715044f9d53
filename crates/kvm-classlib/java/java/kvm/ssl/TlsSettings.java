package java.kvm.ssl;

import java.util.Optional;
import javax.net.ssl.SSLParameters;

/** What a socket or an engine is to offer. Its methods are theirs. */
final class TlsSettings {
    static final String NO_SERVERS = "The server's side of TLS is not supported";

    private final SSLParameters parameters;
    private boolean createsSessions = true;

    TlsSettings(TlsContext context) {
        parameters = new SSLParameters(suites(), context.versions);
    }

    static String[] versions() {
        return new String[] {"TLSv1.3", "TLSv1.2"};
    }

    static String[] suites() {
        return new String[] {"TLS_AES_256_GCM_SHA384", "TLS_AES_128_GCM_SHA256", "TLS_CHACHA20_POLY1305_SHA256",
            "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384", "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256",
            "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256", "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384",
            "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256", "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256"};
    }

    /** Older versions and suites can be named, as on HotSpot, and are never offered. */
    private static String[] checked(String[] names, String what) {
        if (names == null) {
            throw new IllegalArgumentException("The enabled " + what + "s cannot be null");
        }
        for (String name : names) {
            if (name == null || !name.startsWith("TLS") && !name.startsWith("SSL") || name.indexOf(' ') >= 0) {
                throw new IllegalArgumentException("Unsupported " + what + ": " + name);
            }
        }
        return names;
    }

    String[] getSupportedCipherSuites() {
        return suites();
    }

    String[] getEnabledCipherSuites() {
        return parameters.getCipherSuites();
    }

    void setEnabledCipherSuites(String[] names) {
        parameters.setCipherSuites(checked(names, "CipherSuite"));
    }

    String[] getSupportedProtocols() {
        return versions();
    }

    String[] getEnabledProtocols() {
        return parameters.getProtocols();
    }

    void setEnabledProtocols(String[] names) {
        parameters.setProtocols(checked(names, "protocol"));
    }

    void setUseClientMode(boolean isClient) {
        if (!isClient) {
            throw new UnsupportedOperationException(NO_SERVERS);
        }
    }

    boolean getUseClientMode() {
        return true;
    }

    void setNeedClientAuth(boolean needs) {
        parameters.setNeedClientAuth(needs);
    }

    boolean getNeedClientAuth() {
        return parameters.getNeedClientAuth();
    }

    void setWantClientAuth(boolean wants) {
        parameters.setWantClientAuth(wants);
    }

    boolean getWantClientAuth() {
        return parameters.getWantClientAuth();
    }

    void setEnableSessionCreation(boolean creates) {
        createsSessions = creates;
    }

    boolean getEnableSessionCreation() {
        return createsSessions;
    }

    SSLParameters getSSLParameters() {
        SSLParameters copy = new SSLParameters(parameters.getCipherSuites(), parameters.getProtocols());
        merge(parameters, copy);
        return copy;
    }

    void setSSLParameters(SSLParameters chosen) {
        String lacking = chosen.getAlgorithmConstraints() != null ? "AlgorithmConstraints"
                : chosen.getSignatureSchemes() != null ? "SignatureSchemes"
                : chosen.getNamedGroups() != null ? "NamedGroups"
                : chosen.getMaximumPacketSize() != 0 ? "MaximumPacketSize" : null;
        if (lacking != null) {
            throw new UnsupportedOperationException("SSLParameters.set" + lacking + " is not supported");
        }
        Optional.ofNullable(chosen.getCipherSuites()).ifPresent(this::setEnabledCipherSuites);
        Optional.ofNullable(chosen.getProtocols()).ifPresent(this::setEnabledProtocols);
        merge(chosen, parameters);
    }

    private static void merge(SSLParameters from, SSLParameters into) {
        Optional.ofNullable(from.getEndpointIdentificationAlgorithm())
                .ifPresent(into::setEndpointIdentificationAlgorithm);
        Optional.ofNullable(from.getServerNames()).ifPresent(into::setServerNames);
        Optional.ofNullable(from.getSNIMatchers()).ifPresent(into::setSNIMatchers);
        into.setApplicationProtocols(from.getApplicationProtocols());
        into.setUseCipherSuitesOrder(from.getUseCipherSuitesOrder());
        if (from.getNeedClientAuth()) {
            into.setNeedClientAuth(true);
        } else {
            into.setWantClientAuth(from.getWantClientAuth());
        }
    }
}
