package java.security;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** A class loader that gives the classes of each code source one protection domain. */
public class SecureClassLoader extends ClassLoader {
    private final Map<CodeSource, ProtectionDomain> domains = new HashMap<>();
    /** Most classes come from where the last one did, and a URL is slow to hash. */
    private ProtectionDomain latest;

    protected SecureClassLoader() {}

    protected SecureClassLoader(ClassLoader parent) {
        super(parent);
    }

    protected SecureClassLoader(String name, ClassLoader parent) {
        super(name, parent);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length, CodeSource source) {
        return defineClass(name, bytes, offset, length, domainOf(source));
    }

    protected final Class<?> defineClass(String name, ByteBuffer buffer, CodeSource source) {
        return defineClass(name, buffer, domainOf(source));
    }

    protected PermissionCollection getPermissions(CodeSource source) {
        return new Permissions();
    }

    private ProtectionDomain domainOf(CodeSource source) {
        if (source == null) {
            return null;
        }
        synchronized (domains) {
            ProtectionDomain domain = latest != null && latest.getCodeSource() == source ? latest : domains.get(source);
            if (domain == null) {
                domains.put(source, domain = new ProtectionDomain(source, getPermissions(source), this, null));
            }
            return latest = domain;
        }
    }
}
