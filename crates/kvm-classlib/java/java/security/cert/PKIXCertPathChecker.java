package java.security.cert;

import java.util.Collection;
import java.util.Collections;
import java.util.Set;

/** A check of one's own on each certificate of a chain. */
public abstract class PKIXCertPathChecker implements CertPathChecker, Cloneable {
    protected PKIXCertPathChecker() {}

    @Override
    public abstract void init(boolean forward) throws CertPathValidatorException;

    @Override
    public abstract boolean isForwardCheckingSupported();

    public abstract Set<String> getSupportedExtensions();

    public abstract void check(Certificate certificate, Collection<String> unresolved)
            throws CertPathValidatorException;

    @Override
    public void check(Certificate certificate) throws CertPathValidatorException {
        check(certificate, Collections.emptySet());
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
