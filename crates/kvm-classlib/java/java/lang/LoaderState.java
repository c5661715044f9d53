package java.lang;

import java.kvm.ClassState;
import java.kvm.Namespace;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the library keeps for one class loader. It is locked in place of the loader, whose lock is the program's. */
class LoaderState {
    /** That of the null loader. */
    static final LoaderState LIBRARY = new LibraryModules.State();

    private static int proxyModules;

    final ClassLoader loader;
    /** Null for the base namespace. */
    final Namespace namespace;
    private final Map<String, Package> packages = new HashMap<>();
    /** The certificates of the first class of each package, which the others must have too. */
    private final Map<String, Set<Certificate>> signers = new HashMap<>();
    private Map<Object, Object> attachments;
    private Module unnamedModule;
    private Module proxyModule;
    private ProtectionDomain defaultDomain;
    private AssertionChoices assertions;

    LoaderState(ClassLoader loader, Namespace namespace) {
        this.loader = loader;
        this.namespace = namespace;
    }

    static LoaderState of(ClassLoader loader) {
        return loader == null ? LIBRARY : Objects.requireNonNull(loader.state);
    }

    final synchronized Module unnamedModule() {
        return unnamedModule != null ? unnamedModule : (unnamedModule = new Module(null, loader, null));
    }

    final synchronized Module proxyModule() {
        if (proxyModule == null) {
            int number = ++proxyModules; // No thread switch.
            String name = "jdk.proxy" + number;
            proxyModule = new Module(name, loader, Collections.singleton(name));
        }
        return proxyModule;
    }

    final boolean isProxyPackage(String packageName) {
        return proxyModule != null && proxyModule.getName().equals(packageName);
    }

    final synchronized AssertionChoices assertions() {
        Namespace.askLoadersAboutAssertions();
        return assertions != null ? assertions : (assertions = new AssertionChoices());
    }

    final boolean assertionStatus(String className, boolean usual) {
        return assertions == null ? usual : assertions.statusOf(className, usual);
    }

    final synchronized ProtectionDomain defaultDomain() {
        if (defaultDomain == null) {
            defaultDomain = new ProtectionDomain(new CodeSource(null, (Certificate[]) null), null, loader, null);
        }
        return defaultDomain;
    }

    final synchronized Object attach(Object key, Object fresh) {
        if (attachments == null) {
            attachments = new HashMap<>();
        }
        Object kept = attachments.get(key);
        if (kept == null && fresh != null) {
            attachments.put(key, kept = fresh);
        }
        return kept;
    }

    final void checkSigners(String className, ProtectionDomain domain) {
        Certificate[] certificates = certificates(domain);
        Set<Certificate> own = certificates == null ? Collections.emptySet() : new HashSet<>(Arrays.asList(certificates));
        Set<Certificate> earlier;
        synchronized (this) {
            earlier = signers.putIfAbsent(className.substring(0, Math.max(className.lastIndexOf('.'), 0)), own);
        }
        if (earlier != null && earlier != own && !earlier.equals(own)) {
            throw new SecurityException("class \"" + className
                    + "\"'s signer information does not match signer information of other classes in the same package");
        }
    }

    private static Certificate[] certificates(ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        return source == null ? null : source.getCertificates();
    }

    /** Notes a class that has just been defined. */
    final void adopt(Class<?> type, ProtectionDomain domain) {
        packageOf(type);
        if (domain != null) {
            ClassState state = ClassState.of(type);
            state.domain = domain;
            state.signers = certificates(domain);
        }
    }

    final Package packageOf(Class<?> type) {
        String name = type.getPackageName();
        Package known = knownPackage(name);
        return known != null ? known : addPackage(newPackage(name, type));
    }

    Package newPackage(String name, Class<?> member) {
        return new Package(name, loader, null, null);
    }

    /** Gives the package that has that name from now on, which may be an earlier one. */
    final synchronized Package addPackage(Package fresh) {
        Package earlier = packages.putIfAbsent(fresh.getName(), fresh);
        return earlier != null ? earlier : fresh;
    }

    final synchronized Package knownPackage(String name) {
        return packages.get(name);
    }

    Package definedPackage(String name) {
        return knownPackage(name);
    }

    synchronized Package[] definedPackages() {
        return packages.values().toArray(new Package[0]);
    }
}
