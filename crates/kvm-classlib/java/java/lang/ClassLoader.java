package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.kvm.ClassState;
import java.kvm.Members;
import java.kvm.Namespace;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Finds classes and resources by name. It and its classes are unloaded once nothing reaches any of them. */
public abstract class ClassLoader {
    /** The subclasses that have registered as parallel capable. */
    private static final Map<Class<?>, Boolean> PARALLEL = new WeakHashMap<>();

    static {
        new ClassLoaders();
    }

    private final String name;
    private final ClassLoader parent;
    /** Null if no constructor has run, so that such a loader can only throw. */
    final LoaderState state;
    /** The lock for each class name, or null if it is not parallel capable. */
    private final Map<String, Object> locks;

    protected ClassLoader() {
        this(null, getSystemClassLoader());
    }

    protected ClassLoader(ClassLoader parent) {
        this(null, parent);
    }

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) {
            throw new IllegalArgumentException("name must be non-empty or null");
        }
        this.name = name;
        this.parent = parent;
        locks = isParallel(getClass()) ? new HashMap<>() : null;
        state = this instanceof SystemLoader
                ? new SystemLoader.State(this)
                : new LoaderState(this, new Namespace(this, new Source()));
    }

    private final class Source implements Namespace.Source {
        @Override
        public Class<?> load(String className) throws ClassNotFoundException {
            if (locks != null) {
                return loadClass(className);
            }
            synchronized (ClassLoader.this) {
                return loadClass(className);
            }
        }
    }

    public static ClassLoader getSystemClassLoader() {
        return SystemLoader.INSTANCE;
    }

    public static ClassLoader getPlatformClassLoader() {
        return SystemLoader.INSTANCE.getParent();
    }

    public String getName() {
        return name;
    }

    /** The name, whatever a subclass says that it is. */
    final String givenName() {
        return name;
    }

    public final ClassLoader getParent() {
        return parent;
    }

    public final Module getUnnamedModule() {
        return state.unnamedModule();
    }

    protected static boolean registerAsParallelCapable() {
        Class<?> caller = Members.caller();
        if (caller == null || !ClassLoader.class.isAssignableFrom(caller)) {
            throw new IllegalCallerException(caller + " not a subclass of ClassLoader");
        }
        if (!isParallel(caller.getSuperclass())) {
            return false;
        }
        synchronized (PARALLEL) {
            PARALLEL.put(caller, Boolean.TRUE);
        }
        return true;
    }

    private static boolean isParallel(Class<?> type) {
        if (Members.isOfLibrary(type)) {
            return true;
        }
        synchronized (PARALLEL) {
            return PARALLEL.containsKey(type);
        }
    }

    public final boolean isRegisteredAsParallelCapable() {
        return isParallel(getClass());
    }

    protected Object getClassLoadingLock(String className) {
        if (locks == null) {
            return this;
        }
        Objects.requireNonNull(className);
        synchronized (locks) {
            Object lock = locks.get(className);
            if (lock == null) {
                locks.put(className, lock = new Object());
            }
            return lock;
        }
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> found = findLoadedClass(name);
            if (found == null) {
                found = askParent(name);
            }
            if (found == null) {
                found = findClass(name);
            }
            if (resolve) {
                resolveClass(found);
            }
            return found;
        }
    }

    /** The built-in loaders are asked without the cost of an exception. */
    private Class<?> askParent(String className) {
        if (parent == null || parent instanceof PlatformLoader) {
            return isBinaryName(className) ? Namespace.findInLibrary(className) : null;
        }
        if (parent instanceof SystemLoader) {
            return isBinaryName(className) ? Namespace.findInBase(className) : null;
        }
        try {
            return parent.loadClass(className, false);
        } catch (ClassNotFoundException missing) {
            return null;
        }
    }

    static boolean isBinaryName(String name) {
        return name != null && !name.isEmpty() && name.indexOf('/') < 0 && name.charAt(0) != '[';
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected Class<?> findClass(String moduleName, String name) {
        try {
            return moduleName == null ? findClass(name) : null;
        } catch (ClassNotFoundException missing) {
            return null;
        }
    }

    protected final Class<?> findLoadedClass(String name) {
        return isBinaryName(name) ? Namespace.findLoaded(state.namespace, name) : null;
    }

    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return getSystemClassLoader().loadClass(name);
    }

    protected final void resolveClass(Class<?> type) {
        Objects.requireNonNull(type);
    }

    @Deprecated
    protected final Class<?> defineClass(byte[] bytes, int offset, int length) throws ClassFormatError {
        return defineClass(null, bytes, offset, length, null);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length) throws ClassFormatError {
        return defineClass(name, bytes, offset, length, null);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length, ProtectionDomain domain)
            throws ClassFormatError {
        if (name != null && !name.isEmpty() && !isBinaryName(name)) {
            throw new NoClassDefFoundError("IllegalName: " + name);
        }
        if (name != null && name.startsWith("java.")) {
            throw new SecurityException("Prohibited package name: " + name.substring(0, name.lastIndexOf('.')));
        }
        if (name != null) {
            state.checkSigners(name, domain);
        }
        int available = bytes.length;
        if (length < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        if (offset < 0 || offset > available - length) {
            throw new ArrayIndexOutOfBoundsException(
                    "Array region " + offset + ".." + ((long) offset + length) + " out of bounds for length " + available);
        }
        Class<?> type = Namespace.define(state.namespace, name, bytes, offset, length);
        state.adopt(type, domain);
        return type;
    }

    protected final Class<?> defineClass(String name, ByteBuffer buffer, ProtectionDomain domain) throws ClassFormatError {
        int length = buffer.remaining();
        if (buffer.hasArray()) {
            return defineClass(name, buffer.array(), buffer.arrayOffset() + buffer.position(), length, domain);
        }
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return defineClass(name, bytes, 0, length, domain);
    }

    protected final void setSigners(Class<?> type, Object[] signers) {
        // What is kept for a class of the library would keep this loader alive.
        if (!Members.isOfLibrary(type) && !type.isArray()) {
            ClassState.of(type).signers = signers;
        }
    }

    public URL getResource(String name) {
        Objects.requireNonNull(name);
        URL found = parent == null ? null : parent.getResource(name);
        return found != null ? found : findResource(name);
    }

    public Enumeration<URL> getResources(String name) throws IOException {
        Objects.requireNonNull(name);
        Enumeration<URL> first = parent == null ? null : parent.getResources(name);
        Enumeration<URL> second = findResources(name);
        Enumeration<URL> last = second != null ? second : Collections.emptyEnumeration();
        return new Enumeration<URL>() {
            @Override
            public boolean hasMoreElements() {
                return first != null && first.hasMoreElements() || last.hasMoreElements();
            }

            @Override
            public URL nextElement() {
                return first != null && first.hasMoreElements() ? first.nextElement() : last.nextElement();
            }
        };
    }

    public Stream<URL> resources(String name) {
        Objects.requireNonNull(name);
        int characteristics = Spliterator.NONNULL | Spliterator.IMMUTABLE;
        return StreamSupport.stream(() -> {
            try {
                return Spliterators.spliteratorUnknownSize(getResources(name).asIterator(), characteristics);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }, characteristics, false);
    }

    public InputStream getResourceAsStream(String name) {
        URL url = getResource(Objects.requireNonNull(name));
        try {
            return url == null ? null : url.openStream();
        } catch (IOException failure) {
            return null;
        }
    }

    protected URL findResource(String name) {
        return null;
    }

    protected URL findResource(String moduleName, String name) throws IOException {
        return moduleName == null ? findResource(name) : null;
    }

    protected Enumeration<URL> findResources(String name) throws IOException {
        return Collections.emptyEnumeration();
    }

    public static URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return getSystemClassLoader().getResources(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    protected Package definePackage(String name, String specificationTitle, String specificationVersion,
            String specificationVendor, String implementationTitle, String implementationVersion,
            String implementationVendor, URL sealBase) {
        String[] attributes = {
            specificationTitle, specificationVersion, specificationVendor,
            implementationTitle, implementationVersion, implementationVendor
        };
        Package fresh = new Package(Objects.requireNonNull(name), this, attributes, sealBase);
        if (state.addPackage(fresh) != fresh) {
            throw new IllegalArgumentException(name);
        }
        return fresh;
    }

    public final Package getDefinedPackage(String name) {
        return state.definedPackage(Objects.requireNonNull(name, "name cannot be null"));
    }

    public final Package[] getDefinedPackages() {
        return state.definedPackages();
    }

    @Deprecated
    protected Package getPackage(String name) {
        Package found = getDefinedPackage(name);
        return found != null ? found : parent != null ? parent.getPackage(name) : LoaderState.LIBRARY.definedPackage(name);
    }

    protected Package[] getPackages() {
        Package[] all = LoaderState.LIBRARY.definedPackages();
        Package[] own = new Package[0];
        for (ClassLoader loader = this; loader != null; loader = loader.parent) {
            own = join(loader.getDefinedPackages(), own);
        }
        return join(all, own);
    }

    private static Package[] join(Package[] first, Package[] second) {
        Package[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    protected String findLibrary(String name) {
        return null;
    }

    public void setDefaultAssertionStatus(boolean enabled) {
        state.assertions().setDefault(enabled);
    }

    public void setPackageAssertionStatus(String packageName, boolean enabled) {
        state.assertions().setForPackage(packageName, enabled);
    }

    public void setClassAssertionStatus(String className, boolean enabled) {
        state.assertions().setForClass(className, enabled);
    }

    public void clearAssertionStatus() {
        state.assertions().clear();
    }
}
