package java.security.cert;

import java.util.Collection;
import java.util.Collections;
import java.util.Objects;

/** The collection that a {@link CertStore} searches. */
public class CollectionCertStoreParameters implements CertStoreParameters {
    private final Collection<?> collection;

    public CollectionCertStoreParameters(Collection<?> collection) {
        this.collection = Objects.requireNonNull(collection);
    }

    public CollectionCertStoreParameters() {
        this(Collections.emptySet());
    }

    public Collection<?> getCollection() {
        return collection;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    public String toString() {
        return "CollectionCertStoreParameters: [\n  collection: " + collection + "\n]";
    }
}
