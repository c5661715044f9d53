package java.security;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Some protection domains. As in Java SE, it refuses every permission. */
public final class AccessControlContext {
    private final Set<ProtectionDomain> domains;
    private final DomainCombiner combiner;

    public AccessControlContext(ProtectionDomain[] domains) {
        this.domains = new HashSet<>(Arrays.asList(domains));
        this.domains.remove(null);
        combiner = null;
    }

    public AccessControlContext(AccessControlContext context, DomainCombiner combiner) {
        domains = context.domains;
        this.combiner = combiner;
    }

    public DomainCombiner getDomainCombiner() {
        return combiner;
    }

    public void checkPermission(Permission permission) throws AccessControlException {
        throw new AccessControlException(AccessController.UNSUPPORTED);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AccessControlContext && domains.equals(((AccessControlContext) other).domains)
                && Objects.equals(combiner, ((AccessControlContext) other).combiner);
    }

    @Override
    public int hashCode() {
        return domains.hashCode();
    }
}
