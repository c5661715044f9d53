package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;

/** Reads a service's configuration files, and loads the classes that they name, each only when it is needed. */
final class ServiceSearch<S> implements Iterator<ServiceLoader.Provider<S>> {
    private final Class<S> service;
    private final ClassLoader loader;
    private final Set<String> seen = new HashSet<>();
    private Enumeration<URL> files;
    private Iterator<String> names = Collections.emptyIterator();
    private Found upcoming;
    /** What {@link #next} throws in place of giving a provider. */
    private ServiceConfigurationError upcomingError;

    ServiceSearch(Class<S> service, ClassLoader loader) {
        this.service = service;
        this.loader = loader;
    }

    @Override
    public boolean hasNext() {
        try {
            while (upcoming == null && upcomingError == null) {
                String name = nextName();
                if (name == null) {
                    return false;
                }
                upcoming = find(name);
            }
        } catch (ServiceConfigurationError error) {
            upcomingError = error;
        }
        return true;
    }

    @Override
    public ServiceLoader.Provider<S> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Found found = upcoming;
        ServiceConfigurationError error = upcomingError;
        upcoming = null;
        upcomingError = null;
        if (error != null) {
            throw error;
        }
        return found;
    }

    private String nextName() {
        try {
            if (files == null) {
                files = loader == null ? Collections.emptyEnumeration() : loader.getResources("META-INF/services/" + service.getName());
            }
        } catch (IOException failure) {
            throw error("Error locating configuration files", failure);
        }
        while (!names.hasNext() && files.hasMoreElements()) {
            names = read(files.nextElement()).iterator();
        }
        return names.hasNext() ? names.next() : null;
    }

    private List<String> read(URL file) {
        List<String> fresh = new ArrayList<>();
        try {
            URLConnection connection = file.openConnection();
            connection.setUseCaches(false);
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(connection.getInputStream(), StandardCharsets.UTF_8))) {
                int number = 0;
                for (String line; (line = lines.readLine()) != null; ) {
                    String name = parse(line, file, ++number);
                    if (!name.isEmpty() && seen.add(name)) {
                        fresh.add(name);
                    }
                }
            }
        } catch (IOException failure) {
            throw error("Error accessing configuration file", failure);
        }
        return fresh;
    }

    private String parse(String line, URL file, int number) {
        int comment = line.indexOf('#');
        String name = (comment < 0 ? line : line.substring(0, comment)).trim();
        if (name.indexOf(' ') >= 0 || name.indexOf('\t') >= 0) {
            throw error(file + ":" + number + ": Illegal configuration-file syntax", null);
        }
        for (int at = 0; at < name.length(); at += Character.charCount(name.codePointAt(at))) {
            int c = name.codePointAt(at);
            if (!(at == 0 ? Character.isJavaIdentifierStart(c) : Character.isJavaIdentifierPart(c) || c == '.')) {
                throw error(file + ":" + number + ": Illegal provider-class name: " + name, null);
            }
        }
        return name;
    }

    /** Null for a class of a named module, which only that module could offer. */
    private Found find(String name) {
        Class<?> type;
        try {
            type = Class.forName(name, false, loader);
        } catch (ClassNotFoundException missing) {
            throw error("Provider " + name + " not found", null);
        }
        if (type.getModule().isNamed()) {
            return null;
        }
        if (!service.isAssignableFrom(type)) {
            throw error(name + " not a subtype", null);
        }
        try {
            return new Found(type.asSubclass(service).getConstructor());
        } catch (NoSuchMethodException | LinkageError failure) {
            throw error(name + " Unable to get public no-arg constructor", failure);
        }
    }

    private ServiceConfigurationError error(String message, Throwable cause) {
        String whole = service.getName() + ": " + message;
        return cause == null ? new ServiceConfigurationError(whole) : new ServiceConfigurationError(whole, cause);
    }

    private final class Found implements ServiceLoader.Provider<S> {
        private final Constructor<? extends S> constructor;

        Found(Constructor<? extends S> constructor) {
            this.constructor = constructor;
        }

        @Override
        public Class<? extends S> type() {
            return constructor.getDeclaringClass();
        }

        @Override
        public S get() {
            try {
                return constructor.newInstance();
            } catch (Throwable failure) {
                Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
                throw error("Provider " + type().getName() + " could not be instantiated", cause);
            }
        }

        private Class<S> service() {
            return service;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof ServiceSearch.Found && ((ServiceSearch<?>.Found) other).type() == type()
                    && ((ServiceSearch<?>.Found) other).service() == service;
        }

        @Override
        public int hashCode() {
            return Objects.hash(service, type());
        }
    }
}
