package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.ClassState;
import java.kvm.Loaders;
import java.kvm.Members;
import java.kvm.Namespace;
import java.net.URL;
import java.security.AllPermission;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.util.Objects;

/** What a class has from its loader: for {@link Class}, the VM, and the library's other packages. */
final class ClassLoaders extends Loaders {
    private static ProtectionDomain libraryDomain;

    static ClassLoader loaderOf(Class<?> type) {
        Namespace namespace = Namespace.of(type);
        if (namespace != null) {
            return (ClassLoader) namespace.loader;
        }
        return Members.isOfLibrary(type) || isProxyOfNullLoader(type) ? null : SystemLoader.INSTANCE;
    }

    /** Such a class is in the base namespace, like those of the class path. */
    private static boolean isProxyOfNullLoader(Class<?> type) {
        return type.getName().contains("jdk.proxy") && LoaderState.LIBRARY.isProxyPackage(type.getPackageName());
    }

    static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        Objects.requireNonNull(name);
        Class<?> type = loader == null ? inLibrary(name) : Namespace.forName(loader.state.namespace, name);
        if (initialize) {
            Members.initialize(type);
        }
        return type;
    }

    private static Class<?> inLibrary(String name) throws ClassNotFoundException {
        int dimensions = 0;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        boolean hasClassOfElements = dimensions > 0 && name.startsWith("L", dimensions) && name.endsWith(";");
        String element = hasClassOfElements ? name.substring(dimensions + 1, name.length() - 1) : name;
        boolean isFound = element.startsWith("[")
                || ClassLoader.isBinaryName(element) && Namespace.findInLibrary(element) != null
                || element.startsWith("jdk.proxy") && isProxyOfNullLoader(Namespace.forName(null, element));
        if (!isFound) {
            throw new ClassNotFoundException(name.replace('.', '/'));
        }
        return Namespace.forName(null, name);
    }

    static Class<?> forName(Module module, String name) {
        ClassLoader loader = module.getClassLoader();
        Class<?> found;
        if (loader == null) {
            found = ClassLoader.isBinaryName(Objects.requireNonNull(name)) ? Namespace.findInLibrary(name) : null;
        } else {
            synchronized (loader.getClassLoadingLock(Objects.requireNonNull(name))) {
                found = loader.findLoadedClass(name);
                found = found != null ? found : loader.findClass(module.getName(), name);
            }
        }
        return found != null && moduleOf(found) == module ? found : null;
    }

    /** {@code Class.getResource}, whose name is relative to the class's package unless it starts with a slash. */
    static URL resource(Class<?> type, String name) {
        String folder = type.getPackageName().replace('.', '/');
        String path = name.startsWith("/") ? name.substring(1) : folder.isEmpty() ? name : folder + '/' + name;
        ClassLoader loader = loaderOf(type);
        return loader == null ? ClassLoader.getSystemResource(path) : loader.getResource(path);
    }

    /** The VM calls this for {@code Class.getResourceAsStream} on a class of a program's loader. */
    static Object readResource(Class<?> type, String path) throws IOException {
        try (InputStream stream = loaderOf(type).getResourceAsStream(path)) {
            return stream == null ? null : stream.readAllBytes();
        }
    }

    /** The VM calls this for {@code Class.desiredAssertionStatus}, with what its options say. */
    static boolean assertionStatus(Class<?> type, boolean usual) {
        return LoaderState.of(loaderOf(type)).assertionStatus(type.getName(), usual);
    }

    static Package packageOf(Class<?> type) {
        return type.isPrimitive() || type.isArray() ? null : LoaderState.of(loaderOf(type)).packageOf(type);
    }

    static Module moduleOf(Class<?> type) {
        if (Members.isOfLibrary(type)) {
            return LibraryModules.of(type.getPackageName());
        }
        LoaderState state = LoaderState.of(loaderOf(type));
        return state.isProxyPackage(type.getPackageName()) ? state.proxyModule() : state.unnamedModule();
    }

    static ProtectionDomain domainOf(Class<?> type) {
        if (Members.isOfLibrary(type) || type.isArray()) {
            return libraryDomain();
        }
        ClassState state = ClassState.of(type);
        if (state.domain == null) {
            ClassLoader loader = loaderOf(type);
            Class<?> host = Members.isHidden(type) ? Members.nestHost(type) : type;
            if (host != type) {
                state.domain = domainOf(host);
            } else if (loader == null) {
                state.domain = libraryDomain();
            } else {
                state.domain = loader instanceof SystemLoader ? ((SystemLoader) loader).domainOf(type) : loader.state.defaultDomain();
            }
        }
        return (ProtectionDomain) state.domain;
    }

    private static synchronized ProtectionDomain libraryDomain() {
        if (libraryDomain == null) {
            Permissions all = new Permissions();
            all.add(new AllPermission());
            libraryDomain = new ProtectionDomain(null, all);
        }
        return libraryDomain;
    }

    static Object[] signersOf(Class<?> type) {
        Object[] signers = type.isPrimitive() || type.isArray() ? null : ClassState.of(type).signers;
        return signers == null ? null : signers.clone();
    }

    @Override
    protected Namespace namespace(ClassLoader loader) {
        return loader.state.namespace;
    }

    @Override
    public ClassLoader definerOf(Class<?> type) {
        return loaderOf(type);
    }

    @Override
    public Class<?> forName(String name, ClassLoader loader) throws ClassNotFoundException {
        return forName(name, false, loader);
    }

    @Override
    public void adopt(Class<?> defined, Class<?> neighbour) {
        LoaderState.of(loaderOf(defined)).packageOf(defined);
        ClassState.of(defined).domain = domainOf(neighbour);
    }

    @Override
    public Object attach(ClassLoader loader, Object key, Object fresh) {
        return LoaderState.of(loader).attach(key, fresh);
    }

    @Override
    public Module proxyModule(ClassLoader loader) {
        return LoaderState.of(loader).proxyModule();
    }

    @Override
    public String describe(ClassLoader loader) {
        if (loader == null) {
            return "null";
        }
        String name = loader.givenName() != null ? "'" + loader.givenName() + "'" : loader.getClass().getName();
        boolean isBuiltIn = loader instanceof SystemLoader || loader instanceof PlatformLoader;
        return isBuiltIn ? name : name + " @" + Integer.toHexString(System.identityHashCode(loader));
    }
}
