package javax.xml.parsers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.xml.Locations;
import java.kvm.xml.Providers;
import javax.xml.validation.Schema;
import org.xml.sax.HandlerBase;
import org.xml.sax.InputSource;
import org.xml.sax.Parser;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Holds a reader, and gives it a document and handlers in one call. */
public abstract class SAXParser {
    protected SAXParser() {}

    public void reset() {
        throw Providers.lacks(this, "reset");
    }

    public void parse(InputStream in, HandlerBase handler) throws SAXException, IOException {
        parse(Locations.source(in, null), handler);
    }

    public void parse(InputStream in, HandlerBase handler, String systemId) throws SAXException, IOException {
        parse(Locations.source(in, systemId), handler);
    }

    public void parse(InputStream in, DefaultHandler handler) throws SAXException, IOException {
        parse(Locations.source(in, null), handler);
    }

    public void parse(InputStream in, DefaultHandler handler, String systemId) throws SAXException, IOException {
        parse(Locations.source(in, systemId), handler);
    }

    public void parse(String uri, HandlerBase handler) throws SAXException, IOException {
        parse(new InputSource(Locations.given(uri, "uri")), handler);
    }

    public void parse(String uri, DefaultHandler handler) throws SAXException, IOException {
        parse(new InputSource(Locations.given(uri, "uri")), handler);
    }

    public void parse(File file, HandlerBase handler) throws SAXException, IOException {
        parse(new InputSource(Locations.of(Locations.given(file, "File"))), handler);
    }

    public void parse(File file, DefaultHandler handler) throws SAXException, IOException {
        parse(new InputSource(Locations.of(Locations.given(file, "File"))), handler);
    }

    public void parse(InputSource input, HandlerBase handler) throws SAXException, IOException {
        Locations.given(input, "InputSource");
        org.xml.sax.Parser parser = getParser();
        if (handler != null) {
            parser.setDocumentHandler(handler);
            parser.setEntityResolver(handler);
            parser.setErrorHandler(handler);
            parser.setDTDHandler(handler);
        }
        parser.parse(input);
    }

    public void parse(InputSource input, DefaultHandler handler) throws SAXException, IOException {
        Locations.given(input, "InputSource");
        XMLReader reader = getXMLReader();
        if (handler != null) {
            reader.setContentHandler(handler);
            reader.setEntityResolver(handler);
            reader.setErrorHandler(handler);
            reader.setDTDHandler(handler);
        }
        reader.parse(input);
    }

    public Schema getSchema() {
        throw Providers.lacks(this, "getSchema");
    }

    public boolean isXIncludeAware() {
        throw Providers.lacks(this, "isXIncludeAware");
    }

    public abstract Parser getParser() throws SAXException;

    public abstract XMLReader getXMLReader() throws SAXException;

    public abstract boolean isNamespaceAware();

    public abstract boolean isValidating();

    public abstract void setProperty(String name, Object value)
            throws SAXNotRecognizedException, SAXNotSupportedException;

    public abstract Object getProperty(String name) throws SAXNotRecognizedException, SAXNotSupportedException;
}
