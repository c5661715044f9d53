package java.security.cert;

import java.io.ByteArrayInputStream;
import java.io.NotSerializableException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;

/** A chain of certificates. */
public abstract class CertPath implements Serializable {
    private final String type;

    protected CertPath(String type) {
        this.type = type;
    }

    public String getType() {
        return type;
    }

    public abstract Iterator<String> getEncodings();

    public abstract byte[] getEncoded() throws CertificateEncodingException;

    public abstract byte[] getEncoded(String encoding) throws CertificateEncodingException;

    public abstract List<? extends Certificate> getCertificates();

    @Override
    public boolean equals(Object other) {
        return other == this || other instanceof CertPath && ((CertPath) other).getType().equals(type)
                && getCertificates().equals(((CertPath) other).getCertificates());
    }

    @Override
    public int hashCode() {
        return 31 * type.hashCode() + getCertificates().hashCode();
    }

    @Override
    public String toString() {
        String rule = "=========================================================";
        StringBuilder text = new StringBuilder("\n" + type + " Cert Path: length = " + getCertificates().size() + ".\n[\n");
        int number = 0;
        for (Certificate certificate : getCertificates()) {
            number++;
            text.append(rule + "Certificate " + number + " start.\n" + certificate + "\n");
            text.append(rule + "Certificate " + number + " end.\n\n\n");
        }
        return text.append("\n]").toString();
    }

    protected Object writeReplace() throws ObjectStreamException {
        try {
            return new CertPathRep(type, getEncoded());
        } catch (CertificateException unencodable) {
            throw new NotSerializableException("java.security.cert.CertPath: " + type + ": "
                    + unencodable.getMessage());
        }
    }

    /** What stands for it in a stream of objects. */
    protected static class CertPathRep implements Serializable {
        private final String type;
        private final byte[] data;

        protected CertPathRep(String type, byte[] data) {
            this.type = type;
            this.data = data;
        }

        protected Object readResolve() throws ObjectStreamException {
            try {
                return CertificateFactory.getInstance(type).generateCertPath(new ByteArrayInputStream(data));
            } catch (CertificateException malformed) {
                throw new NotSerializableException("java.security.cert.CertPath: " + type + ": "
                        + malformed.getMessage());
            }
        }
    }
}
