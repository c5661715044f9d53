package java.kvm.security;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;

/** The public key of a certificate, where no provider knows its algorithm. */
public final class EncodedPublicKey implements PublicKey {
    private final String algorithm;
    private final byte[] encoded;

    private EncodedPublicKey(String algorithm, byte[] encoded) {
        this.algorithm = algorithm;
        this.encoded = encoded;
    }

    public static String oidOf(byte[] encoded) throws IOException {
        return Der.of(encoded).expect(Der.SEQUENCE).next(Der.SEQUENCE).next(Der.OID).oid();
    }

    /** A provider's own kind of key, if there is one. */
    public static PublicKey of(byte[] encoded) throws IOException {
        String algorithm = AlgorithmNames.of(oidOf(encoded));
        try {
            return KeyFactory.getInstance(algorithm).generatePublic(new X509EncodedKeySpec(encoded));
        } catch (GeneralSecurityException unknown) {
            return new EncodedPublicKey(algorithm, encoded.clone());
        }
    }

    @Override
    public String getAlgorithm() {
        return algorithm;
    }

    @Override
    public String getFormat() {
        return "X.509";
    }

    @Override
    public byte[] getEncoded() {
        return encoded.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Key && Arrays.equals(encoded, ((Key) other).getEncoded());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(encoded);
    }

    @Override
    public String toString() {
        return algorithm + " public key " + Der.hex(encoded);
    }
}
