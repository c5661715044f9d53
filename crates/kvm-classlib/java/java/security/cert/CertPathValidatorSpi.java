package java.security.cert;

import java.security.InvalidAlgorithmParameterException;

/** What a provider implements for {@link CertPathValidator}. */
public abstract class CertPathValidatorSpi {
    public CertPathValidatorSpi() {}

    public abstract CertPathValidatorResult engineValidate(CertPath path, CertPathParameters parameters)
            throws CertPathValidatorException, InvalidAlgorithmParameterException;

    public CertPathChecker engineGetRevocationChecker() {
        throw new UnsupportedOperationException();
    }
}
