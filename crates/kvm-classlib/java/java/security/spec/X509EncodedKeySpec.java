package java.security.spec;

import java.security.DEREncodable;

/** A public key in the encoding of X.509. */
public class X509EncodedKeySpec extends EncodedKeySpec implements DEREncodable {
    public X509EncodedKeySpec(byte[] encoded) {
        super(encoded);
    }

    public X509EncodedKeySpec(byte[] encoded, String algorithm) {
        super(encoded, algorithm);
    }

    @Override
    public final String getFormat() {
        return "X.509";
    }
}
