package java.kvm.ssl;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/** Certificates as the platform lists them: each is DER after its length in four bytes. */
final class CertificateList {
    final byte[] bytes;
    private X509Certificate[] parsed;

    CertificateList(byte[] bytes) {
        this.bytes = bytes;
    }

    static CertificateList of(List<? extends Certificate> certificates) throws CertificateException {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        for (Certificate certificate : certificates) {
            byte[] encoded = certificate.getEncoded();
            list.writeBytes(ByteBuffer.allocate(4).putInt(encoded.length).array());
            list.writeBytes(encoded);
        }
        return new CertificateList(list.toByteArray());
    }

    private static byte[] next(ByteBuffer list) {
        byte[] encoded = new byte[list.hasRemaining() ? list.getInt() : 0];
        list.get(encoded);
        return encoded;
    }

    /** Empty if there is none. */
    byte[] first() {
        return next(ByteBuffer.wrap(bytes));
    }

    /** One that cannot be read is an error only if all are needed. */
    X509Certificate[] parse(boolean needsAll) throws CertificateException {
        if (parsed == null) {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            List<Certificate> all = new ArrayList<>();
            for (ByteBuffer list = ByteBuffer.wrap(bytes); list.hasRemaining();) {
                try {
                    all.add(factory.generateCertificate(new ByteArrayInputStream(next(list))));
                } catch (CertificateException unreadable) {
                    if (needsAll) {
                        throw unreadable;
                    }
                }
            }
            parsed = all.toArray(new X509Certificate[0]);
        }
        return parsed.clone();
    }
}
