package java.security;

/** What a provider implements for {@link Policy}. */
public abstract class PolicySpi {
    public PolicySpi() {}

    protected abstract boolean engineImplies(ProtectionDomain domain, Permission permission);

    protected void engineRefresh() {}

    protected PermissionCollection engineGetPermissions(CodeSource source) {
        return Policy.UNSUPPORTED_EMPTY_COLLECTION;
    }

    protected PermissionCollection engineGetPermissions(ProtectionDomain domain) {
        return Policy.UNSUPPORTED_EMPTY_COLLECTION;
    }
}
