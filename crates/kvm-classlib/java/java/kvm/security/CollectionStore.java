package java.kvm.security;

import java.security.InvalidAlgorithmParameterException;
import java.security.cert.CRL;
import java.security.cert.CRLSelector;
import java.security.cert.CertSelector;
import java.security.cert.CertStoreSpi;
import java.security.cert.Certificate;
import java.security.cert.CollectionCertStoreParameters;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** The certificates and lists of revoked ones that a collection holds. */
final class CollectionStore extends CertStoreSpi {
    private final Collection<?> members;

    CollectionStore(Object parameters) throws InvalidAlgorithmParameterException {
        super(null);
        if (!(parameters instanceof CollectionCertStoreParameters)) {
            throw new InvalidAlgorithmParameterException("parameters must be CollectionCertStoreParameters");
        }
        members = ((CollectionCertStoreParameters) parameters).getCollection();
    }

    private <T> Set<T> select(Class<T> type, Predicate<T> test) {
        Set<T> found = new HashSet<>();
        for (Object member : members.toArray()) {
            if (type.isInstance(member) && test.test(type.cast(member))) {
                found.add(type.cast(member));
            }
        }
        return found;
    }

    @Override
    public Collection<? extends Certificate> engineGetCertificates(CertSelector selector) {
        return select(Certificate.class, each -> selector == null || selector.match(each));
    }

    @Override
    public Collection<? extends CRL> engineGetCRLs(CRLSelector selector) {
        return select(CRL.class, each -> selector == null || selector.match(each));
    }
}
