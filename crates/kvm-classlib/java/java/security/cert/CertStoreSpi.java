package java.security.cert;

import java.security.InvalidAlgorithmParameterException;
import java.util.Collection;

/** What a provider implements for {@link CertStore}. */
public abstract class CertStoreSpi {
    public CertStoreSpi(CertStoreParameters parameters) throws InvalidAlgorithmParameterException {}

    public abstract Collection<? extends Certificate> engineGetCertificates(CertSelector selector)
            throws CertStoreException;

    public abstract Collection<? extends CRL> engineGetCRLs(CRLSelector selector) throws CertStoreException;
}
