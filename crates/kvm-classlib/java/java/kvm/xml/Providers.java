package java.kvm.xml;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.kvm.xml.datatype.ValueFactory;
import java.kvm.xml.dom.DomParserFactory;
import java.kvm.xml.dom.Implementation;
import java.kvm.xml.stream.EventFactory;
import java.kvm.xml.stream.InputFactory;
import java.kvm.xml.stream.OutputFactory;
import java.kvm.xml.transform.CopierFactory;
import java.kvm.xml.xpath.EvaluatorFactory;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.xml.sax.SAXNotRecognizedException;

/** Finds the implementation of a factory: by a property, then as a service, and else the built-in one. */
public final class Providers {
    private Providers() {}

    /** Makes what a kind of factory throws when it cannot be had. The cause may be null. */
    public interface Failure<E extends Throwable> {
        E of(Exception cause, String message);
    }

    public static <T, E extends Throwable> T find(Class<T> type, Supplier<T> builtIn, Failure<E> failure) throws E {
        return find(type, type.getName(), null, builtIn, failure);
    }

    /** The built-in one may be null. */
    public static <T, E extends Throwable> T find(Class<T> type, String id, ClassLoader loader, Supplier<T> builtIn,
            Failure<E> failure) throws E {
        String name = configured(id);
        if (name != null) {
            return named(type, name, loader, failure);
        }
        T found;
        try {
            found = id.equals(type.getName()) ? service(type, loader, each -> true) : null;
        } catch (ServiceConfigurationError failed) {
            String message = "Provider for " + type + " cannot be created";
            throw failure.of(new RuntimeException(message, failed), message);
        }
        if (found == null && builtIn == null) {
            throw failure.of(null, "Provider for " + id + " cannot be found");
        }
        return found != null ? found : builtIn.get();
    }

    /** A system property, or else one of the file that {@code java.xml.config.file} names. */
    public static String configured(String key) {
        String value = System.getProperty(key);
        String file = value != null ? null : System.getProperty("java.xml.config.file");
        if (file == null || !new File(file).exists()) {
            return value;
        }
        Properties properties = new Properties();
        try (InputStream in = new FileInputStream(file)) {
            properties.load(in);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return properties.getProperty(key);
    }

    private static ClassLoader orUsual(ClassLoader given) {
        ClassLoader loader = given != null ? given : Thread.currentThread().getContextClassLoader();
        return loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    /** Null if no provider suits. */
    public static <T> T service(Class<T> type, ClassLoader loader, Predicate<T> suits) {
        for (T provider : ServiceLoader.load(type, orUsual(loader))) {
            if (suits.test(provider)) {
                return provider;
            }
        }
        return null;
    }

    /** Null if there is no such resource. */
    public static String firstLine(String resource) {
        try (InputStream in = orUsual(null).getResourceAsStream(resource)) {
            return in == null ? null : new BufferedReader(new InputStreamReader(in, "UTF-8")).readLine();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    public static <T, E extends Throwable> T named(Class<T> type, String name, ClassLoader loader, Failure<E> failure)
            throws E {
        try {
            return instantiate(type, name, loader);
        } catch (ClassNotFoundException missing) {
            throw failure.of(missing, "Provider " + name + " not found");
        } catch (ReflectiveOperationException | RuntimeException failed) {
            throw failure.of(failed, "Provider " + name + " could not be instantiated: " + failed);
        }
    }

    public static <T> T instantiate(Class<T> type, String name, ClassLoader loader)
            throws ClassNotFoundException, IllegalAccessException, InstantiationException {
        Object builtIn = builtIn(name);
        if (builtIn != null) {
            return type.cast(builtIn);
        }
        Class<?> found = Class.forName(name, false, orUsual(loader));
        if (!type.isAssignableFrom(found)) {
            throw new ClassCastException(name + " cannot be cast to " + type.getName());
        }
        try {
            return type.cast(found.getConstructor().newInstance());
        } catch (NoSuchMethodException | InvocationTargetException failed) {
            throw (InstantiationException) new InstantiationException(name).initCause(failed);
        }
    }

    /** Programs name the JDK's classes to get past the providers on their class path. */
    private static Object builtIn(String name) {
        switch (name) {
            case "com.sun.org.apache.xerces.internal.parsers.SAXParser":
            case "java.kvm.xml.SaxReader": return new SaxReader();
            case "com.sun.org.apache.xerces.internal.jaxp.SAXParserFactoryImpl":
            case "java.kvm.xml.ReaderFactory": return new ReaderFactory();
            case "com.sun.org.apache.xerces.internal.jaxp.DocumentBuilderFactoryImpl":
            case "java.kvm.xml.dom.DomParserFactory": return new DomParserFactory();
            case "com.sun.org.apache.xerces.internal.dom.DOMXSImplementationSourceImpl": return new Implementation();
            case "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl":
            case "java.kvm.xml.transform.CopierFactory": return new CopierFactory();
            case "com.sun.org.apache.xpath.internal.jaxp.XPathFactoryImpl":
            case "java.kvm.xml.xpath.EvaluatorFactory": return new EvaluatorFactory();
            case "com.sun.xml.internal.stream.XMLInputFactoryImpl": return new InputFactory();
            case "com.sun.xml.internal.stream.XMLOutputFactoryImpl": return new OutputFactory();
            case "com.sun.xml.internal.stream.events.XMLEventFactoryImpl": return new EventFactory();
            case "java.kvm.xml.datatype.ValueFactory":
            case "com.sun.org.apache.xerces.internal.jaxp.datatype.DatatypeFactoryImpl": return new ValueFactory();
            default: return null;
        }
    }

    public static UnsupportedOperationException lacks(Object provider, String what) {
        return new UnsupportedOperationException(provider.getClass().getName() + " does not support " + what);
    }

    public static SAXNotRecognizedException unknown(String name) {
        return new SAXNotRecognizedException(Objects.requireNonNull(name, "the name parameter is null"));
    }
}
