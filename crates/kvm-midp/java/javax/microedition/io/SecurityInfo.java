package javax.microedition.io;

import javax.microedition.pki.Certificate;

/** What a TLS handshake settled. */
public interface SecurityInfo {
    Certificate getServerCertificate();

    String getProtocolName();

    String getProtocolVersion();

    String getCipherSuite();
}
