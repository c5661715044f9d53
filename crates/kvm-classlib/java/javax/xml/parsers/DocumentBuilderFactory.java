package javax.xml.parsers;

import java.kvm.xml.Providers;
import java.kvm.xml.dom.DomParserFactory;
import javax.xml.validation.Schema;

/** Makes builders of trees. */
public abstract class DocumentBuilderFactory {
    private boolean namespaceAware;
    private boolean validating;
    private boolean ignoringElementContentWhitespace;
    private boolean expandEntityReferences = true;
    private boolean ignoringComments;
    private boolean coalescing;

    protected DocumentBuilderFactory() {}

    public static DocumentBuilderFactory newDefaultInstance() {
        return new DomParserFactory();
    }

    public static DocumentBuilderFactory newInstance() {
        return Providers.find(DocumentBuilderFactory.class, DomParserFactory::new, FactoryConfigurationError::new);
    }

    public static DocumentBuilderFactory newInstance(String className, ClassLoader loader) {
        return Providers.named(DocumentBuilderFactory.class, className, loader, FactoryConfigurationError::new);
    }

    public static DocumentBuilderFactory newDefaultNSInstance() {
        return withNamespaces(newDefaultInstance());
    }

    public static DocumentBuilderFactory newNSInstance() {
        return withNamespaces(newInstance());
    }

    public static DocumentBuilderFactory newNSInstance(String className, ClassLoader loader) {
        return withNamespaces(newInstance(className, loader));
    }

    private static DocumentBuilderFactory withNamespaces(DocumentBuilderFactory factory) {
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

    public boolean isIgnoringElementContentWhitespace() {
        return ignoringElementContentWhitespace;
    }

    public void setIgnoringElementContentWhitespace(boolean ignoringElementContentWhitespace) {
        this.ignoringElementContentWhitespace = ignoringElementContentWhitespace;
    }

    public boolean isExpandEntityReferences() {
        return expandEntityReferences;
    }

    public void setExpandEntityReferences(boolean expandEntityReferences) {
        this.expandEntityReferences = expandEntityReferences;
    }

    public boolean isIgnoringComments() {
        return ignoringComments;
    }

    public void setIgnoringComments(boolean ignoringComments) {
        this.ignoringComments = ignoringComments;
    }

    public boolean isCoalescing() {
        return coalescing;
    }

    public void setCoalescing(boolean coalescing) {
        this.coalescing = coalescing;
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

    public abstract DocumentBuilder newDocumentBuilder() throws ParserConfigurationException;

    public abstract void setAttribute(String name, Object value) throws IllegalArgumentException;

    public abstract Object getAttribute(String name) throws IllegalArgumentException;

    public abstract void setFeature(String name, boolean value) throws ParserConfigurationException;

    public abstract boolean getFeature(String name) throws ParserConfigurationException;
}
