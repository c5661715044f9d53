package java.security;

/** Merges the domains of an {@link AccessControlContext} with those of the running code. Nothing calls it now. */
public interface DomainCombiner {
    ProtectionDomain[] combine(ProtectionDomain[] current, ProtectionDomain[] assigned);
}
