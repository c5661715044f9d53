package java.kvm.xml.dom;

import java.io.IOException;
import java.io.StringReader;
import java.kvm.xml.Locations;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import org.w3c.dom.DOMConfiguration;
import org.w3c.dom.DOMError;
import org.w3c.dom.DOMErrorHandler;
import org.w3c.dom.DOMLocator;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.ls.LSException;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSParser;
import org.w3c.dom.ls.LSParserFilter;
import org.w3c.dom.ls.LSResourceResolver;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Loads whole documents, with no filter. */
final class Loader implements LSParser {
    private final Configuration configuration = new Configuration("-disallow-doctype charset-overrides-xml-encoding");
    private boolean isBusy;

    public DOMConfiguration getDomConfig() {
        return configuration;
    }

    public LSParserFilter getFilter() {
        return null;
    }

    public void setFilter(LSParserFilter filter) {
        if (filter != null) {
            throw Faults.lacking("LSParserFilter");
        }
    }

    public boolean getAsync() {
        return false;
    }

    public boolean getBusy() {
        return isBusy;
    }

    public Document parse(LSInput input) {
        return load(sourceOf(input));
    }

    public Document parseURI(String uri) {
        return load(new InputSource(uri));
    }

    public Node parseWithContext(LSInput input, Node context, short action) {
        throw Faults.lacking("LSParser.parseWithContext");
    }

    public void abort() {
        if (isBusy) {
            throw Faults.lacking("LSParser.abort");
        }
    }

    private static InputSource sourceOf(LSInput input) {
        if (input == null) {
            return null;
        }
        InputSource source = new InputSource(Locations.resolve(input.getSystemId(), input.getBaseURI()));
        boolean isString = input.getCharacterStream() == null && input.getByteStream() == null
                && input.getStringData() != null;
        source.setCharacterStream(isString ? new StringReader(input.getStringData()) : input.getCharacterStream());
        source.setByteStream(input.getByteStream());
        source.setEncoding(input.getEncoding());
        source.setPublicId(input.getPublicId());
        return source;
    }

    private Document load(InputSource source) {
        DomParserFactory factory = new DomParserFactory();
        factory.setNamespaceAware(configuration.isOn("namespaces"));
        factory.setIgnoringComments(!configuration.isOn("comments"));
        factory.setIgnoringElementContentWhitespace(!configuration.isOn("element-content-whitespace"));
        factory.setAttribute("jdk.xml.dtd.support", configuration.isOn("disallow-doctype") ? "deny" : null);
        DocumentBuilder builder = factory.newDocumentBuilder();
        LSResourceResolver resolver = (LSResourceResolver) configuration.getParameter("resource-resolver");
        if (resolver != null) {
            builder.setEntityResolver((publicId, systemId) ->
                    sourceOf(resolver.resolveResource(XMLConstants.XML_DTD_NS_URI, null, publicId, systemId, null)));
        }
        DOMErrorHandler handler = (DOMErrorHandler) configuration.getParameter("error-handler");
        builder.setErrorHandler(handler == null ? null : new DefaultHandler());
        isBusy = true;
        try {
            return builder.parse(source);
        } catch (SAXException | IOException failed) {
            if (handler != null) {
                handler.handleError(new Failure(failed));
            }
            throw (LSException) new LSException(LSException.PARSE_ERR, failed.getMessage()).initCause(failed);
        } finally {
            isBusy = false;
        }
    }

    private static final class Failure implements DOMError, DOMLocator {
        private final Exception cause;
        private final SAXParseException place;

        Failure(Exception cause) {
            this.cause = cause;
            place = cause instanceof SAXParseException ? (SAXParseException) cause : new SAXParseException("", null);
        }

        public short getSeverity() {
            return SEVERITY_FATAL_ERROR;
        }

        public String getMessage() {
            return cause.getMessage();
        }

        public String getType() {
            return null;
        }

        public Object getRelatedException() {
            return cause;
        }

        public Object getRelatedData() {
            return null;
        }

        public DOMLocator getLocation() {
            return this;
        }

        public int getLineNumber() {
            return place.getLineNumber();
        }

        public int getColumnNumber() {
            return place.getColumnNumber();
        }

        public int getByteOffset() {
            return -1;
        }

        public int getUtf16Offset() {
            return -1;
        }

        public Node getRelatedNode() {
            return null;
        }

        public String getUri() {
            return place.getSystemId();
        }
    }
}
