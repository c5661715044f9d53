package javax.xml.validation;

import java.io.File;
import java.kvm.xml.Providers;
import java.net.URL;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import org.w3c.dom.ls.LSResourceResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;

/** Compiles schemas. None is built in, so a provider must be on the class path. */
public abstract class SchemaFactory {
    protected SchemaFactory() {}

    public static SchemaFactory newDefaultInstance() {
        throw new UnsupportedOperationException(lacks(XMLConstants.W3C_XML_SCHEMA_NS_URI));
    }

    private static String lacks(String language) {
        return "kvm has no SchemaFactory for " + language + ": put a provider, such as Xerces, on the class path";
    }

    public static SchemaFactory newInstance(String language) {
        String name = Providers.configured(SchemaFactory.class.getName() + ':' + Objects.requireNonNull(language));
        if (name != null) {
            return newInstance(language, name, null);
        }
        SchemaFactory found;
        try {
            found = Providers.service(SchemaFactory.class, null, each -> each.isSchemaLanguageSupported(language));
        } catch (ServiceConfigurationError failed) {
            throw new SchemaFactoryConfigurationError("Provider for " + SchemaFactory.class + " cannot be created",
                    failed);
        }
        if (found == null) {
            throw new IllegalArgumentException(lacks(language));
        }
        return found;
    }

    public static SchemaFactory newInstance(String language, String className, ClassLoader loader) {
        Objects.requireNonNull(language);
        SchemaFactory factory = Providers.named(SchemaFactory.class, className, loader,
                (cause, message) -> new IllegalArgumentException(message, cause));
        if (!factory.isSchemaLanguageSupported(language)) {
            throw new IllegalArgumentException("Factory " + className + " does not support " + language);
        }
        return factory;
    }

    public boolean getFeature(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public Object getProperty(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public void setProperty(String name, Object value) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public Schema newSchema(Source source) throws SAXException {
        return newSchema(new Source[] {source});
    }

    public Schema newSchema(File file) throws SAXException {
        return newSchema(new StreamSource(file));
    }

    public Schema newSchema(URL url) throws SAXException {
        return newSchema(new StreamSource(url.toExternalForm()));
    }

    public abstract boolean isSchemaLanguageSupported(String language);

    public abstract void setErrorHandler(ErrorHandler handler);

    public abstract ErrorHandler getErrorHandler();

    public abstract void setResourceResolver(LSResourceResolver resolver);

    public abstract LSResourceResolver getResourceResolver();

    public abstract Schema newSchema(Source[] sources) throws SAXException;

    public abstract Schema newSchema() throws SAXException;
}
