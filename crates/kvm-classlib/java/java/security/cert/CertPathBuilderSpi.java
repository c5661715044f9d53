package java.security.cert;

import java.security.InvalidAlgorithmParameterException;

/** What a provider implements for {@link CertPathBuilder}. */
public abstract class CertPathBuilderSpi {
    public CertPathBuilderSpi() {}

    public abstract CertPathBuilderResult engineBuild(CertPathParameters parameters) throws CertPathBuilderException,
            InvalidAlgorithmParameterException;

    public CertPathChecker engineGetRevocationChecker() {
        throw new UnsupportedOperationException();
    }
}
