package java.security.cert;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.util.Set;

/** The inputs for building a chain that passes the validation of RFC 5280. */
public class PKIXBuilderParameters extends PKIXParameters {
    private int maxPathLength = 5;

    public PKIXBuilderParameters(Set<TrustAnchor> anchors, CertSelector target)
            throws InvalidAlgorithmParameterException {
        super(anchors);
        setTargetCertConstraints(target);
    }

    public PKIXBuilderParameters(KeyStore store, CertSelector target) throws KeyStoreException,
            InvalidAlgorithmParameterException {
        super(store);
        setTargetCertConstraints(target);
    }

    public void setMaxPathLength(int length) {
        if (length < -1) {
            throw new InvalidParameterException("the maximum path length parameter can not be less than -1");
        }
        maxPathLength = length;
    }

    public int getMaxPathLength() {
        return maxPathLength;
    }

    @Override
    public String toString() {
        return "[\n" + super.toString() + "  Maximum Path Length: " + maxPathLength + "\n]\n";
    }
}
