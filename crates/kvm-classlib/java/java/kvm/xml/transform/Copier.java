package java.kvm.xml.transform;

import java.io.IOException;
import java.kvm.xml.Locations;
import java.kvm.xml.SaxReader;
import java.kvm.xml.Settings;
import java.util.HashMap;
import java.util.Objects;
import java.util.Properties;
import javax.xml.stream.XMLStreamException;
import javax.xml.transform.ErrorListener;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Result;
import javax.xml.transform.Source;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.URIResolver;
import javax.xml.transform.dom.DOMResult;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.sax.SAXResult;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stax.StAXResult;
import javax.xml.transform.stax.StAXSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.LexicalHandler;
import org.xml.sax.helpers.DefaultHandler;

/** The identity transformation. */
final class Copier extends Transformer {
    static final String IS_STANDALONE = "jdk.xml.xsltcIsStandalone";
    private static final String KEYS = " cdata-section-elements doctype-public doctype-system encoding indent "
            + "media-type method omit-xml-declaration standalone version " + IS_STANDALONE
            + " http://www.oracle.com/xml/is-standalone ";

    private static final String DEFAULTS =
            "method=xml version=1.0 encoding=UTF-8 indent=no omit-xml-declaration=no standalone=no media-type=text/xml";

    private final CopierFactory factory;
    private final Properties properties = new Properties();
    private final HashMap<String, Object> parameters = new HashMap<>();
    private URIResolver resolver;
    private ErrorListener listener;

    Copier(CopierFactory factory) {
        this.factory = factory;
        reset();
    }

    @Override
    public void reset() {
        properties.clear();
        parameters.clear();
        resolver = factory.getURIResolver();
        listener = factory.getErrorListener();
    }

    /** The lexical handler of what it gives is {@link #lexicalFor}. */
    ContentHandler handlerFor(Result result, Source source) throws TransformerException {
        if (result instanceof StreamResult) {
            Serialiser out = new Serialiser(propertiesFor(source), (StreamResult) result);
            out.declaresOwnFirst = source != null && !(source instanceof DOMSource);
            return out;
        }
        if (result instanceof DOMResult) {
            return new TreeWriter((DOMResult) result);
        }
        if (result instanceof StAXResult) {
            return new StaxBridge((StAXResult) result);
        }
        if (result instanceof SAXResult && ((SAXResult) result).getHandler() != null) {
            return ((SAXResult) result).getHandler();
        }
        throw new TransformerException("Result object passed to 'transform' is invalid.");
    }

    static LexicalHandler lexicalFor(Result result, ContentHandler content) {
        LexicalHandler given = result instanceof SAXResult ? ((SAXResult) result).getLexicalHandler() : null;
        return given != null ? given : content instanceof LexicalHandler ? (LexicalHandler) content
                : new DefaultHandler2();
    }

    private Properties propertiesFor(Source source) {
        Properties used = (Properties) properties.clone();
        if (factory.indentNumber != null) {
            used.putIfAbsent(Serialiser.INDENT_AMOUNT, factory.indentNumber);
        }
        Node node = source instanceof DOMSource ? ((DOMSource) source).getNode() : null;
        if (node instanceof Document) {
            // As on HotSpot, what the document says of itself goes before what the program asked for.
            Document document = (Document) node;
            if (!document.getXmlStandalone()) {
                used.put(OutputKeys.STANDALONE, "no");
            }
            used.putIfAbsent(OutputKeys.VERSION, Objects.toString(document.getXmlVersion(), "1.0"));
            if (document.getXmlEncoding() != null) {
                used.put(OutputKeys.ENCODING, document.getXmlEncoding());
            }
        }
        return used;
    }

    @Override
    public void transform(Source source, Result result) throws TransformerException {
        ContentHandler content = handlerFor(result, source);
        try (Serialiser opened = content instanceof Serialiser ? (Serialiser) content : null) {
            read(source, opened != null ? opened : content, lexicalFor(result, content));
        } catch (SAXException | IOException | XMLStreamException | DOMException failed) {
            TransformerException wrapped = new TransformerException(failed);
            listener.error(wrapped);
            throw wrapped;
        }
    }

    private void read(Source source, ContentHandler content, LexicalHandler lexical)
            throws SAXException, IOException, XMLStreamException, TransformerException {
        if (source instanceof DOMSource) {
            new TreeReader(content, lexical).read(((DOMSource) source).getNode());
            return;
        }
        if (source instanceof StAXSource) {
            StaxBridge.read((StAXSource) source, content, lexical);
            return;
        }
        if (!(source instanceof StreamSource || source instanceof SAXSource)) {
            throw new TransformerException("Source object passed to 'transform' is of no known kind: " + source);
        }
        XMLReader reader = source instanceof SAXSource ? ((SAXSource) source).getXMLReader() : null;
        if (reader == null) {
            reader = new SaxReader(factory.settings.copy());
            reader.setFeature(Settings.SAX + "namespace-prefixes", content instanceof Serialiser);
            reader.setErrorHandler(new DefaultHandler());
        }
        reader.setContentHandler(content);
        try {
            reader.setProperty(SaxReader.LEXICAL_HANDLER, lexical);
        } catch (SAXNotRecognizedException | SAXNotSupportedException lacking) {
            // A reader need not report comments.
        }
        reader.parse(SAXSource.sourceToInputSource(source));
    }

    @Override
    public void setParameter(String name, Object value) {
        parameters.put(name, Locations.given(value, "The value of a parameter"));
    }

    @Override
    public Object getParameter(String name) {
        return parameters.get(name);
    }

    @Override
    public void clearParameters() {
        parameters.clear();
    }

    @Override
    public void setURIResolver(URIResolver value) {
        resolver = value;
    }

    @Override
    public URIResolver getURIResolver() {
        return resolver;
    }

    @Override
    public void setErrorListener(ErrorListener value) {
        listener = Locations.given(value, "ErrorListener");
    }

    @Override
    public ErrorListener getErrorListener() {
        return listener;
    }

    private static String known(String key) {
        if (!key.startsWith("{") && !KEYS.contains(' ' + key + ' ')) {
            throw new IllegalArgumentException("Attempting to access invalid Transformer property '" + key + "'.");
        }
        return key.endsWith("/is-standalone") ? IS_STANDALONE : key;
    }

    @Override
    public void setOutputProperty(String key, String value) {
        properties.setProperty(known(key), value);
    }

    @Override
    public String getOutputProperty(String key) {
        return getOutputProperties().getProperty(known(key));
    }

    @Override
    public void setOutputProperties(Properties given) {
        if (given == null) {
            properties.clear();
        } else {
            given.forEach((key, value) -> setOutputProperty((String) key, (String) value));
        }
    }

    @Override
    public Properties getOutputProperties() {
        Properties defaults = new Properties();
        for (String pair : DEFAULTS.split(" ")) {
            defaults.setProperty(pair.split("=")[0], pair.split("=")[1]);
        }
        Properties all = new Properties(defaults);
        all.putAll(properties);
        return all;
    }
}
