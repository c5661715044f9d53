package java.kvm.xml;

import java.io.IOException;
import java.util.Objects;
import org.xml.sax.ContentHandler;
import org.xml.sax.DTDHandler;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DeclHandler;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.LexicalHandler;

/** Gives the events of a {@link PullParser} to SAX's handlers. */
public final class SaxReader implements XMLReader {
    public static final String LEXICAL_HANDLER = "http://xml.org/sax/properties/lexical-handler";
    public static final String DECLARATION_HANDLER = "http://xml.org/sax/properties/declaration-handler";
    private static final String VERSION = "http://xml.org/sax/properties/document-xml-version";

    private final Settings settings;
    private final Handlers handlers = new Handlers();
    private final DefaultHandler2 idle = new DefaultHandler2();
    private ErrorHandler errorHandler;
    /** Null between documents. */
    private PullParser parser;

    public SaxReader() {
        this(new Settings());
        settings.hasNamespaces = true;
    }

    public SaxReader(Settings settings) {
        this.settings = settings;
        setErrorHandler(null);
    }

    /** With no handler, HotSpot prints what is wrong. */
    private static final class Printer implements ErrorHandler {
        private static void print(String kind, SAXParseException problem) {
            String id = Objects.toString(problem.getSystemId(), "");
            System.err.println('[' + kind + "] " + id.substring(id.lastIndexOf('/') + 1) + ':' + problem.getLineNumber()
                    + ':' + problem.getColumnNumber() + ": " + problem.getMessage());
        }

        public void warning(SAXParseException problem) {
            print("Warning", problem);
        }

        public void error(SAXParseException problem) {
            print("Error", problem);
        }

        public void fatalError(SAXParseException problem) {
            print("Fatal Error", problem);
        }
    }

    public boolean getFeature(String name) throws SAXNotRecognizedException {
        return name.equals(Settings.SAX + "is-standalone") ? parser != null && "yes".equals(parser.declaredStandalone)
                : settings.getFeature(name);
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        if (parser != null && value != getFeature(name)) {
            throw new SAXNotSupportedException("Feature '" + name + "' cannot be changed during a parse.");
        }
        settings.setFeature(name, value);
    }

    public Object getProperty(String name) throws SAXNotRecognizedException {
        switch (name) {
            case LEXICAL_HANDLER: return handlers.lexical;
            case DECLARATION_HANDLER: return handlers.declarations;
            case VERSION: return parser == null ? null : parser.getXMLVersion();
            default: return settings.getProperty(name);
        }
    }

    public void setProperty(String name, Object value) throws SAXNotRecognizedException, SAXNotSupportedException {
        if (name.equals(LEXICAL_HANDLER)) {
            handlers.lexical = cast(name, value, LexicalHandler.class);
        } else if (name.equals(DECLARATION_HANDLER)) {
            handlers.declarations = cast(name, value, DeclHandler.class);
        } else if (name.startsWith("http://java.sun.com/xml/jaxp/properties/schema")) {
            throw new SAXNotSupportedException("kvm's parser cannot validate by a schema: " + name);
        } else {
            settings.setProperty(name, value);
        }
    }

    private static <T> T cast(String name, Object value, Class<T> type) throws SAXNotSupportedException {
        if (value != null && !type.isInstance(value)) {
            throw new SAXNotSupportedException("Value specified for property '" + name + "' cannot be casted to "
                    + type.getName() + '.');
        }
        return type.cast(value);
    }

    public void setEntityResolver(EntityResolver resolver) {
        handlers.resolver = resolver;
    }

    public EntityResolver getEntityResolver() {
        return handlers.resolver;
    }

    public void setDTDHandler(DTDHandler handler) {
        handlers.notations = handler;
    }

    public DTDHandler getDTDHandler() {
        return handlers.notations;
    }

    public void setContentHandler(ContentHandler handler) {
        handlers.content = handler;
    }

    public ContentHandler getContentHandler() {
        return handlers.content;
    }

    public void setErrorHandler(ErrorHandler handler) {
        errorHandler = handler;
        handlers.errors = handler != null ? handler : new Printer();
    }

    public ErrorHandler getErrorHandler() {
        return errorHandler;
    }

    public void parse(String systemId) throws IOException, SAXException {
        parse(new InputSource(systemId));
    }

    public void parse(InputSource input) throws IOException, SAXException {
        if (parser != null) {
            throw new SAXException("FWK005 parse may not be called while parsing.");
        }
        PullParser started = parser = new PullParser(input, settings, handlers);
        try {
            started.keepsDeclarations = settings.isOn(Settings.SAX + "namespace-prefixes");
            content().setDocumentLocator(started);
            content().startDocument();
            started.readDeclaration();
            if (started.declaredVersion != null) {
                content().declaration(started.declaredVersion, started.declaredEncoding, started.declaredStandalone);
            }
            for (int event; (event = started.next()) != PullParser.END_DOCUMENT;) {
                report(started, event);
            }
            content().endDocument();
        } finally {
            parser = null;
            started.close(true);
        }
    }

    /** A program may change its handlers at any event. */
    private ContentHandler content() {
        return handlers.content != null ? handlers.content : idle;
    }

    private LexicalHandler lexical() {
        return handlers.lexical != null ? handlers.lexical : idle;
    }

    private void report(PullParser from, int event) throws SAXException {
        switch (event) {
            case PullParser.START_ELEMENT:
                for (int i = from.firstBinding; i < from.bindings.count(); i++) {
                    content().startPrefixMapping(from.bindings.prefix(i), from.bindings.uri(i));
                }
                content().startElement(from.uri, settings.hasNamespaces ? from.name.local
                        : "", from.name.text, from.tag);
                break;
            case PullParser.END_ELEMENT:
                content().endElement(from.uri, settings.hasNamespaces ? from.name.local : "", from.name.text);
                for (int i = from.firstBinding; i < from.bindings.count(); i++) {
                    content().endPrefixMapping(from.bindings.prefix(i));
                }
                break;
            case PullParser.CDATA:
                lexical().startCDATA();
                if (from.length > 0) {
                    content().characters(from.chars, from.start, from.length);
                }
                lexical().endCDATA();
                break;
            case PullParser.TEXT: content().characters(from.chars, from.start, from.length); break;
            case PullParser.SPACE: content().ignorableWhitespace(from.chars, from.start, from.length); break;
            case PullParser.COMMENT: lexical().comment(from.chars, from.start, from.length); break;
            case PullParser.INSTRUCTION: content().processingInstruction(from.target, from.data); break;
            case PullParser.START_ENTITY: lexical().startEntity(from.target); break;
            case PullParser.END_ENTITY: lexical().endEntity(from.target); break;
            case PullParser.SKIPPED_ENTITY: content().skippedEntity(from.target); break;
            default: break;
        }
    }
}
