package javax.xml.parsers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.xml.Locations;
import java.kvm.xml.Providers;
import javax.xml.validation.Schema;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.Document;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Builds trees from documents. */
public abstract class DocumentBuilder {
    protected DocumentBuilder() {}

    public void reset() {
        throw Providers.lacks(this, "reset");
    }

    public Document parse(InputStream in) throws SAXException, IOException {
        return parse(Locations.source(in, null));
    }

    public Document parse(InputStream in, String systemId) throws SAXException, IOException {
        return parse(Locations.source(in, systemId));
    }

    public Document parse(String uri) throws SAXException, IOException {
        return parse(new InputSource(Locations.given(uri, "URI")));
    }

    public Document parse(File file) throws SAXException, IOException {
        return parse(new InputSource(Locations.of(Locations.given(file, "File"))));
    }

    public Schema getSchema() {
        throw Providers.lacks(this, "getSchema");
    }

    public boolean isXIncludeAware() {
        throw Providers.lacks(this, "isXIncludeAware");
    }

    public abstract Document parse(InputSource input) throws SAXException, IOException;

    public abstract boolean isNamespaceAware();

    public abstract boolean isValidating();

    public abstract void setEntityResolver(EntityResolver resolver);

    public abstract void setErrorHandler(ErrorHandler handler);

    public abstract Document newDocument();

    public abstract DOMImplementation getDOMImplementation();
}
