package javax.xml.parsers;

import java.kvm.xml.Providers;
import java.kvm.xml.ReaderFactory;
import javax.xml.validation.Schema;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;

/** Makes SAX parsers. */
public abstract class SAXParserFactory {
    private boolean namespaceAware;
    private boolean validating;

    protected SAXParserFactory() {}

    public static SAXParserFactory newDefaultInstance() {
        return new ReaderFactory();
    }

    public static SAXParserFactory newInstance() {
        return Providers.find(SAXParserFactory.class, ReaderFactory::new, FactoryConfigurationError::new);
    }

    public static SAXParserFactory newInstance(String className, ClassLoader loader) {
        return Providers.named(SAXParserFactory.class, className, loader, FactoryConfigurationError::new);
    }

    public static SAXParserFactory newDefaultNSInstance() {
        return withNamespaces(newDefaultInstance());
    }

    public static SAXParserFactory newNSInstance() {
        return withNamespaces(newInstance());
    }

    public static SAXParserFactory newNSInstance(String className, ClassLoader loader) {
        return withNamespaces(newInstance(className, loader));
    }

    private static SAXParserFactory withNamespaces(SAXParserFactory factory) {
        factory.setNamespaceAware(true);
        return factory;
    }

    public boolean isNamespaceAware() {
        return namespaceAware;
    }

    public void setNamespaceAware(boolean namespaceAware) {
        this.namespaceAware = namespaceAware;
    }

    public boolean isValidating() {
        return validating;
    }

    public void setValidating(boolean validating) {
        this.validating = validating;
    }

    public Schema getSchema() {
        throw Providers.lacks(this, "getSchema");
    }

    public void setSchema(Schema schema) {
        throw Providers.lacks(this, "setSchema");
    }

    public boolean isXIncludeAware() {
        throw Providers.lacks(this, "isXIncludeAware");
    }

    public void setXIncludeAware(boolean value) {
        if (value) {
            throw Providers.lacks(this, "XInclude");
        }
    }

    public abstract SAXParser newSAXParser() throws ParserConfigurationException, SAXException;

    public abstract void setFeature(String name, boolean value)
            throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException;

    public abstract boolean getFeature(String name)
            throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException;
}
