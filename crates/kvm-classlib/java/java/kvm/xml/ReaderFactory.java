package java.kvm.xml;

import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.validation.Schema;
import org.xml.sax.Parser;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.XMLReaderAdapter;

/** The built-in factory of SAX parsers. */
public final class ReaderFactory extends SAXParserFactory {
    private static final String PREFIXES = Settings.SAX + "namespace-prefixes";

    private final Settings settings = new Settings();

    public ReaderFactory() {}

    private Settings current() throws SAXNotRecognizedException, SAXNotSupportedException {
        Settings copy = settings.copy();
        if (!settings.isOn(PREFIXES) && !settings.isOff(PREFIXES)) {
            copy.setFeature(PREFIXES, !copy.hasNamespaces);
        }
        return copy;
    }

    @Override
    public SAXParser newSAXParser() throws SAXException {
        return new Holder(current());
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
    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        settings.setFeature(name, value);
    }

    @Override
    public boolean getFeature(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        return current().getFeature(name);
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

    private static final class Holder extends SAXParser {
        private final Settings initial;
        private SaxReader reader;
        private XMLReaderAdapter adapter;

        Holder(Settings initial) {
            this.initial = initial;
            reset();
        }

        @Override
        public void reset() {
            reader = new SaxReader(initial.copy());
            adapter = new XMLReaderAdapter(reader);
        }

        @Override
        public Parser getParser() {
            return adapter;
        }

        @Override
        public XMLReader getXMLReader() {
            return reader;
        }

        @Override
        public boolean isNamespaceAware() {
            return initial.hasNamespaces;
        }

        @Override
        public boolean isValidating() {
            return initial.validates;
        }

        @Override
        public void setProperty(String name, Object value) throws SAXNotRecognizedException, SAXNotSupportedException {
            reader.setProperty(name, value);
        }

        @Override
        public Object getProperty(String name) throws SAXNotRecognizedException {
            return reader.getProperty(name);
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
