package java.kvm;

/** What the library's other packages need of class loaders. A null loader is the library's. */
public abstract class Loaders {
    private static Loaders access;

    /** {@code java.lang} makes the one instance. */
    protected Loaders() {
        access = this;
    }

    public static Loaders access() {
        if (access == null) {
            Members.initialize(ClassLoader.class);
        }
        return access;
    }

    /** It is null for the library's loader and the system one, which share the base namespace. */
    public static Namespace namespaceOf(ClassLoader loader) {
        return loader == null ? null : access().namespace(loader);
    }

    protected abstract Namespace namespace(ClassLoader loader);

    /** Null does not prove that a class is the library's, since a proxy class can have it: ask {@link Members#isOfLibrary}. */
    public abstract ClassLoader definerOf(Class<?> type);

    /** {@code Class.forName}, without initialisation. */
    public abstract Class<?> forName(String name, ClassLoader loader) throws ClassNotFoundException;

    /** Notes a class that a lookup has defined beside {@code neighbour}, whose protection domain it gets. */
    public abstract void adopt(Class<?> defined, Class<?> neighbour);

    /** What the loader keeps for {@code key}, after storing {@code fresh} if it keeps nothing yet and that is not null. */
    public abstract Object attach(ClassLoader loader, Object key, Object fresh);

    /** The module of the loader's public proxy classes, whose one package has its name. */
    public abstract Module proxyModule(ClassLoader loader);

    /** How messages name a loader: {@code 'app'}, or {@code a.Loader @1b6d3586}. */
    public abstract String describe(ClassLoader loader);
}
