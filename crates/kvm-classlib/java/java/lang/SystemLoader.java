package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.Namespace;
import java.kvm.net.ClassPathUrls;
import java.net.URL;
import java.security.CodeSource;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The loader of the class path. The VM does its work, so this exists only for programs that ask. */
final class SystemLoader extends ClassLoader {
    static final SystemLoader INSTANCE = new SystemLoader();

    /** By the URL of a folder or a JAR. */
    private final Map<String, ProtectionDomain> domains = new HashMap<>();

    private SystemLoader() {
        super("app", new PlatformLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = isBinaryName(Objects.requireNonNull(name)) ? Namespace.findInBase(name) : null;
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> found = loadClass(name, false);
        if (ClassLoaders.loaderOf(found) != this) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }

    /** A class loader's names are relative, though the VM would take a leading slash. */
    private static boolean isRelative(String name) {
        return !name.startsWith("/");
    }

    @Override
    protected URL findResource(String name) {
        return isRelative(name) ? ClassPathUrls.locate(name, 0) : null;
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        List<URL> found = new ArrayList<>();
        for (URL url; isRelative(name) && (url = ClassPathUrls.locate(name, found.size())) != null; ) {
            found.add(url);
        }
        return Collections.enumeration(found);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        try {
            return isRelative(name) ? Namespace.openInBase(name, 0) : null;
        } catch (IOException damaged) {
            return null;
        }
    }

    ProtectionDomain domainOf(Class<?> type) {
        String root = ClassPathUrls.rootOf(type);
        if (root == null) {
            return state.defaultDomain();
        }
        synchronized (domains) {
            ProtectionDomain domain = domains.get(root);
            if (domain == null) {
                CodeSource source = new CodeSource(ClassPathUrls.location(root), (Certificate[]) null);
                domains.put(root, domain = new ProtectionDomain(source, new Permissions(), this, null));
            }
            return domain;
        }
    }

    /** The VM loads this loader's classes without a word, so their packages are made when they are asked for. */
    static final class State extends LoaderState {
        State(ClassLoader loader) {
            super(loader, null);
        }

        @Override
        Package definedPackage(String name) {
            if (knownPackage(name) == null) {
                addPackagesOfLoaded();
            }
            return knownPackage(name);
        }

        @Override
        Package[] definedPackages() {
            addPackagesOfLoaded();
            return super.definedPackages();
        }

        private void addPackagesOfLoaded() {
            for (Class<?> type = Namespace.nextInBase(null); type != null; type = Namespace.nextInBase(type)) {
                packageOf(type);
            }
        }
    }
}
