package java.security.cert;

import java.io.IOException;
import java.kvm.security.Der;

/** A qualifier of a certificate's policy. */
public class PolicyQualifierInfo {
    private final byte[] encoded;
    private final String id;
    private final byte[] qualifier;

    public PolicyQualifierInfo(byte[] encoded) throws IOException {
        this.encoded = encoded.clone();
        Der pair = Der.of(this.encoded).expect(Der.SEQUENCE);
        id = pair.next(Der.OID).oid();
        qualifier = pair.hasNext() ? pair.next().encoded() : null;
    }

    public final String getPolicyQualifierId() {
        return id;
    }

    public final byte[] getEncoded() {
        return encoded.clone();
    }

    public final byte[] getPolicyQualifier() {
        return Copies.of(qualifier);
    }

    @Override
    public String toString() {
        return "PolicyQualifierInfo: [\n  qualifierID: " + id + "\n  qualifier: "
                + (qualifier == null ? null : Der.hex(qualifier)) + "\n]";
    }
}
