package java.kvm.xml.dom;

import java.io.IOException;
import java.kvm.xml.Locations;
import java.kvm.xml.SaxReader;
import java.kvm.xml.Settings;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.validation.Schema;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.Document;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The built-in factory of builders of trees. */
public final class DomParserFactory extends DocumentBuilderFactory {
    private Settings settings = new Settings();

    public DomParserFactory() {}

    @Override
    public DocumentBuilder newDocumentBuilder() {
        DomParserFactory options = new DomParserFactory();
        options.settings = settings.copy();
        options.setCoalescing(isCoalescing());
        options.setIgnoringComments(isIgnoringComments());
        options.setExpandEntityReferences(isExpandEntityReferences());
        options.setIgnoringElementContentWhitespace(isIgnoringElementContentWhitespace()
                || settings.isOff("http://apache.org/xml/features/dom/include-ignorable-whitespace"));
        return new Builder(options);
    }

    @Override
    public void setNamespaceAware(boolean value) {
        settings.hasNamespaces = value;
    }

    @Override
    public boolean isNamespaceAware() {
        return settings.hasNamespaces;
    }

    @Override
    public void setValidating(boolean value) {
        settings.validates = value;
    }

    @Override
    public boolean isValidating() {
        return settings.validates;
    }

    @Override
    public void setAttribute(String name, Object value) {
        try {
            if (value instanceof Boolean && !Settings.hasProperty(name)) {
                settings.setFeature(name, (Boolean) value);
            } else {
                new SaxReader(settings).setProperty(name, value);
            }
        } catch (SAXException unknown) {
            throw new IllegalArgumentException(unknown.getMessage());
        }
    }

    @Override
    public Object getAttribute(String name) {
        try {
            return settings.getProperty(name);
        } catch (SAXException unknown) {
            throw new IllegalArgumentException(unknown.getMessage());
        }
    }

    @Override
    public void setFeature(String name, boolean value) throws ParserConfigurationException {
        try {
            settings.setFeature(name, value);
        } catch (SAXException unknown) {
            throw new ParserConfigurationException(unknown.getMessage());
        }
    }

    @Override
    public boolean getFeature(String name) throws ParserConfigurationException {
        try {
            return settings.getFeature(name);
        } catch (SAXException unknown) {
            throw new ParserConfigurationException(unknown.getMessage());
        }
    }

    @Override
    public Schema getSchema() {
        return null;
    }

    @Override
    public void setSchema(Schema schema) {
        if (schema != null) {
            super.setSchema(schema);
        }
    }

    @Override
    public boolean isXIncludeAware() {
        return false;
    }

    private static final class Builder extends DocumentBuilder {
        private final DomParserFactory options;
        private EntityResolver resolver;
        private ErrorHandler errors;

        Builder(DomParserFactory options) {
            this.options = options;
        }

        @Override
        public Document parse(InputSource input) throws SAXException, IOException {
            TreeBuilder builder = new TreeBuilder(options);
            SaxReader reader = new SaxReader(options.settings.copy());
            reader.setFeature(Settings.SAX + "namespace-prefixes", true);
            reader.setFeature(Settings.SAX + "xmlns-uris", true);
            reader.setFeature(Settings.SAX + "resolve-dtd-uris", false);
            reader.setProperty(SaxReader.LEXICAL_HANDLER, builder);
            reader.setProperty(SaxReader.DECLARATION_HANDLER, builder);
            reader.setContentHandler(builder);
            reader.setDTDHandler(builder);
            reader.setEntityResolver(resolver);
            reader.setErrorHandler(errors);
            reader.parse(Locations.given(input, "InputSource"));
            return builder.document;
        }

        @Override
        public void reset() {
            resolver = null;
            errors = null;
        }

        @Override
        public boolean isNamespaceAware() {
            return options.isNamespaceAware();
        }

        @Override
        public boolean isValidating() {
            return options.isValidating();
        }

        @Override
        public void setEntityResolver(EntityResolver value) {
            resolver = value;
        }

        @Override
        public void setErrorHandler(ErrorHandler value) {
            errors = value;
        }

        @Override
        public Document newDocument() {
            return new DocumentNode();
        }

        @Override
        public DOMImplementation getDOMImplementation() {
            return Implementation.SHARED;
        }

        @Override
        public Schema getSchema() {
            return null;
        }

        @Override
        public boolean isXIncludeAware() {
            return false;
        }
    }
}
