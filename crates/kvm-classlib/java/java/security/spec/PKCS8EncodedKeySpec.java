package java.security.spec;

import java.security.DEREncodable;

/** A private key in the encoding of PKCS #8. */
public class PKCS8EncodedKeySpec extends EncodedKeySpec implements DEREncodable {
    public PKCS8EncodedKeySpec(byte[] encoded) {
        super(encoded);
    }

    public PKCS8EncodedKeySpec(byte[] encoded, String algorithm) {
        super(encoded, algorithm);
    }

    @Override
    public final String getFormat() {
        return "PKCS#8";
    }
}
