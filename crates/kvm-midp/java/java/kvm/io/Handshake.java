package java.kvm.io;

import java.io.DataInputStream;
import java.io.IOException;
import javax.microedition.io.SecurityInfo;
import javax.microedition.pki.Certificate;
import javax.microedition.pki.CertificateException;

/**
 * The host's account of a TLS handshake. A byte is one of CertificateException's reasons, and a field has the message.
 * Or the byte is 0, and three fields have the version, the cipher suite and the server's certificate.
 */
final class Handshake implements SecurityInfo {
    private final String version;
    private final String cipherSuite;
    private final byte[] certificate;

    Handshake(DataInputStream in) throws IOException {
        byte refusal = in.readByte();
        if (refusal != 0) {
            throw new CertificateException(Http.readText(in), null, refusal);
        }
        version = Http.readText(in);
        cipherSuite = Http.readText(in);
        certificate = Http.readField(in);
    }

    @Override
    public Certificate getServerCertificate() {
        return new X509(certificate);
    }

    @Override
    public String getProtocolName() {
        return "TLS";
    }

    @Override
    public String getProtocolVersion() {
        return version;
    }

    @Override
    public String getCipherSuite() {
        return cipherSuite;
    }
}
