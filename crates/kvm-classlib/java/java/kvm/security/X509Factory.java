package java.kvm.security;

import java.io.IOException;
import java.io.InputStream;
import java.security.cert.CRL;
import java.security.cert.CRLException;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactorySpi;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;

/** Reads certificates in DER or PEM, and chains in the encoding PkiPath. */
final class X509Factory extends CertificateFactorySpi {
    private static final String PKI_PATH = "PkiPath";
    private static final String NO_LISTS = "kvm cannot read a CRL: install a provider that can, and ask for it by name";

    @Override
    public Certificate engineGenerateCertificate(InputStream in) throws CertificateException {
        byte[] encoded = next(in);
        if (encoded == null) {
            throw new CertificateException("Could not parse certificate: java.io.IOException: Empty input");
        }
        return new ParsedCertificate(encoded);
    }

    @Override
    public Collection<? extends Certificate> engineGenerateCertificates(InputStream in) throws CertificateException {
        List<Certificate> all = new ArrayList<>();
        for (byte[] encoded = next(in); encoded != null; encoded = next(in)) {
            all.add(new ParsedCertificate(encoded));
        }
        return all;
    }

    /** Null at the end. It reads no further than it must, and passes over text that is outside the marks of PEM. */
    private static byte[] next(InputStream in) throws CertificateException {
        if (in == null) {
            throw new CertificateException("Missing input stream");
        }
        try {
            int next = in.read();
            if (next == Der.SEQUENCE) {
                return Der.read(next, in);
            }
            StringBuilder line = new StringBuilder();
            StringBuilder armour = null;
            for (; next >= 0 || line.length() > 0; next = in.read()) {
                if (next >= 0 && next != '\n') {
                    line.append((char) next);
                    continue;
                }
                String text = line.toString().trim();
                line.setLength(0);
                if (armour == null) {
                    armour = text.startsWith("-----BEGIN") ? new StringBuilder() : null;
                } else if (text.startsWith("-----END")) {
                    return Base64.getMimeDecoder().decode(armour.toString());
                } else {
                    armour.append(text);
                }
            }
            if (armour != null) {
                throw new IOException("Incomplete data");
            }
            return null;
        } catch (IOException | IllegalArgumentException malformed) {
            throw new CertificateException("Could not parse certificate: " + malformed, malformed);
        }
    }

    @Override
    public CertPath engineGenerateCertPath(InputStream in) throws CertificateException {
        byte[] encoded = next(in);
        LinkedList<Certificate> chain = new LinkedList<>();
        try {
            for (Der all = Der.of(encoded == null ? new byte[0] : encoded).expect(Der.SEQUENCE); all.hasNext(); ) {
                chain.addFirst(new ParsedCertificate(all.next().encoded()));
            }
        } catch (IOException malformed) {
            throw new CertificateException(malformed);
        }
        return new Chain(chain);
    }

    @Override
    public CertPath engineGenerateCertPath(InputStream in, String encoding) throws CertificateException {
        checkEncoding(encoding);
        return engineGenerateCertPath(in);
    }

    @Override
    public CertPath engineGenerateCertPath(List<? extends Certificate> certificates) throws CertificateException {
        for (Object each : certificates) {
            if (!(each instanceof X509Certificate)) {
                throw new CertificateException("List is not all X509Certificates: " + each.getClass().getName());
            }
        }
        return new Chain(certificates);
    }

    @Override
    public Iterator<String> engineGetCertPathEncodings() {
        return List.of(PKI_PATH).iterator();
    }

    static void checkEncoding(String encoding) throws CertificateEncodingException {
        if (!PKI_PATH.equals(encoding)) {
            throw new CertificateEncodingException("unsupported encoding: " + encoding);
        }
    }

    @Override
    public CRL engineGenerateCRL(InputStream in) throws CRLException {
        throw new CRLException(NO_LISTS);
    }

    @Override
    public Collection<? extends CRL> engineGenerateCRLs(InputStream in) throws CRLException {
        throw new CRLException(NO_LISTS);
    }

    static final class Chain extends CertPath {
        private final List<Certificate> certificates;

        Chain(List<? extends Certificate> certificates) {
            super("X.509");
            this.certificates = Collections.unmodifiableList(new ArrayList<>(certificates));
        }

        @Override
        public Iterator<String> getEncodings() {
            return List.of(PKI_PATH).iterator();
        }

        @Override
        public byte[] getEncoded() throws CertificateEncodingException {
            byte[][] parts = new byte[certificates.size()][];
            for (int i = 0; i < parts.length; i++) {
                parts[parts.length - 1 - i] = certificates.get(i).getEncoded();
            }
            return Der.encode(Der.SEQUENCE, parts);
        }

        @Override
        public byte[] getEncoded(String encoding) throws CertificateEncodingException {
            checkEncoding(encoding);
            return getEncoded();
        }

        @Override
        public List<? extends Certificate> getCertificates() {
            return certificates;
        }
    }
}
