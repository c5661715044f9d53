package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.net.SearchPath;
import java.kvm.net.SearchRoot;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.jar.Attributes;
import java.util.jar.Manifest;

/** Loads from folders and JARs. It reads them through java.io, so it needs the grant of files. */
public class URLClassLoader extends SecureClassLoader implements Closeable {
    private final SearchPath path;
    /** The streams of resources that it has given out, which close with it. */
    private final Map<InputStream, Boolean> streams = new WeakHashMap<>();

    public URLClassLoader(URL[] urls) {
        this(urls, getSystemClassLoader());
    }

    public URLClassLoader(URL[] urls, ClassLoader parent) {
        this(null, urls, parent, null);
    }

    public URLClassLoader(URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) {
        this(null, urls, parent, factory);
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent) {
        this(name, urls, parent, null);
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent, URLStreamHandlerFactory factory) {
        super(name, parent);
        path = new SearchPath(urls, factory == null ? null : factory.createURLStreamHandler("jar"));
    }

    public static URLClassLoader newInstance(URL[] urls) {
        return new URLClassLoader(urls);
    }

    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return new URLClassLoader(urls, parent);
    }

    protected void addURL(URL url) {
        path.add(url);
    }

    public URL[] getURLs() {
        return path.urls();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/').concat(".class");
        try {
            SearchRoot root;
            for (int i = 0; (root = path.root(i)) != null; i++) {
                byte[] bytes = root.read(file);
                if (bytes != null) {
                    admitToPackage(name, root);
                    return defineClass(name, bytes, 0, bytes.length, root.source);
                }
            }
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
        throw new ClassNotFoundException(name, path.unsupported());
    }

    private void admitToPackage(String className, SearchRoot root) throws IOException {
        int dot = className.lastIndexOf('.');
        if (dot < 0) {
            return;
        }
        String name = className.substring(0, dot);
        Manifest manifest = root.manifest();
        URL origin = root.source.getLocation();
        Package known = getDefinedPackage(name);
        if (known == null) {
            try {
                if (manifest != null) {
                    definePackage(name, manifest, origin);
                } else {
                    definePackage(name, null, null, null, null, null, null, null);
                }
                return;
            } catch (IllegalArgumentException failure) {
                // Another thread may have been first.
                known = getDefinedPackage(name);
                if (known == null) {
                    throw failure;
                }
            }
        }
        if (known.isSealed() && !known.isSealed(origin)) {
            throw new SecurityException("sealing violation: package " + name + " is sealed");
        }
        if (!known.isSealed() && manifest != null && seals(manifest, name)) {
            throw new SecurityException("sealing violation: can't seal package " + name + ": already loaded");
        }
    }

    protected Package definePackage(String name, Manifest manifest, URL url) {
        return definePackage(name,
                attribute(manifest, name, Attributes.Name.SPECIFICATION_TITLE),
                attribute(manifest, name, Attributes.Name.SPECIFICATION_VERSION),
                attribute(manifest, name, Attributes.Name.SPECIFICATION_VENDOR),
                attribute(manifest, name, Attributes.Name.IMPLEMENTATION_TITLE),
                attribute(manifest, name, Attributes.Name.IMPLEMENTATION_VERSION),
                attribute(manifest, name, Attributes.Name.IMPLEMENTATION_VENDOR),
                seals(manifest, name) ? url : null);
    }

    private static boolean seals(Manifest manifest, String packageName) {
        return Boolean.parseBoolean(attribute(manifest, packageName, Attributes.Name.SEALED));
    }

    /** The package's own section overrides the main one. */
    private static String attribute(Manifest manifest, String packageName, Attributes.Name key) {
        Attributes own = manifest.getAttributes(packageName.replace('.', '/').concat("/"));
        String value = own == null ? null : own.getValue(key);
        return value != null ? value : manifest.getMainAttributes().getValue(key);
    }

    @Override
    protected PermissionCollection getPermissions(CodeSource source) {
        return super.getPermissions(Objects.requireNonNull(source));
    }

    @Override
    public URL findResource(String name) {
        URL found = null;
        SearchRoot root;
        for (int i = 0; found == null && (root = path.root(i)) != null; i++) {
            found = root.locate(name);
        }
        return found;
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        List<URL> all = new ArrayList<>();
        SearchRoot root;
        for (int i = 0; (root = path.root(i)) != null; i++) {
            URL found = root.locate(name);
            if (found != null) {
                all.add(found);
            }
        }
        return Collections.enumeration(all);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        URL url = getResource(Objects.requireNonNull(name));
        if (url == null) {
            return null;
        }
        try {
            InputStream stream = path.open(url);
            synchronized (streams) {
                streams.put(stream, Boolean.TRUE);
            }
            return stream;
        } catch (IOException failure) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        List<Closeable> open = path.detach();
        synchronized (streams) {
            open.addAll(streams.keySet());
            streams.clear();
        }
        IOException first = null;
        for (Closeable next : open) {
            try {
                next.close();
            } catch (IOException failure) {
                if (first == null) {
                    first = failure;
                } else {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
