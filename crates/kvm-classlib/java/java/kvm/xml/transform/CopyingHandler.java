package java.kvm.xml.transform;

import java.kvm.xml.Locations;
import javax.xml.transform.Result;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.sax.TransformerHandler;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.ext.LexicalHandler;

/** Passes the events that it receives to a result. */
final class CopyingHandler implements TransformerHandler {
    private final Copier copier;
    private Result result;
    private String systemId;
    /** These two are made for the first event, so that properties which are set after the result count. */
    private ContentHandler content;
    private LexicalHandler lexical;

    CopyingHandler(Copier copier) {
        this.copier = copier;
    }

    public void setResult(Result value) {
        result = Locations.given(value, "Result");
        content = null;
    }

    public String getSystemId() {
        return systemId;
    }

    public void setSystemId(String systemId) {
        this.systemId = systemId;
    }

    public Transformer getTransformer() {
        return copier;
    }

    private ContentHandler content() throws SAXException {
        if (content == null) {
            try {
                content = copier.handlerFor(result, null);
            } catch (TransformerException failed) {
                throw new SAXException(result == null ? "setResult() must be called prior to startDocument()."
                        : null, failed);
            }
            lexical = Copier.lexicalFor(result, content);
        }
        return content;
    }

    private LexicalHandler lexical() throws SAXException {
        content();
        return lexical;
    }

    public void setDocumentLocator(Locator locator) {}

    public void startDocument() throws SAXException {
        content().startDocument();
    }

    public void endDocument() throws SAXException {
        content().endDocument();
    }

    public void startPrefixMapping(String prefix, String uri) throws SAXException {
        content().startPrefixMapping(prefix, uri);
    }

    public void endPrefixMapping(String prefix) throws SAXException {
        content().endPrefixMapping(prefix);
    }

    public void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException {
        content().startElement(uri, localName, qName, attributes);
    }

    public void endElement(String uri, String localName, String qName) throws SAXException {
        content().endElement(uri, localName, qName);
    }

    public void characters(char[] chars, int start, int length) throws SAXException {
        content().characters(chars, start, length);
    }

    public void ignorableWhitespace(char[] chars, int start, int length) throws SAXException {
        content().ignorableWhitespace(chars, start, length);
    }

    public void processingInstruction(String target, String data) throws SAXException {
        content().processingInstruction(target, data);
    }

    public void skippedEntity(String name) throws SAXException {
        content().skippedEntity(name);
    }

    public void startDTD(String name, String publicId, String systemId) throws SAXException {
        lexical().startDTD(name, publicId, systemId);
    }

    public void endDTD() throws SAXException {
        lexical().endDTD();
    }

    public void startEntity(String name) throws SAXException {
        lexical().startEntity(name);
    }

    public void endEntity(String name) throws SAXException {
        lexical().endEntity(name);
    }

    public void startCDATA() throws SAXException {
        lexical().startCDATA();
    }

    public void endCDATA() throws SAXException {
        lexical().endCDATA();
    }

    public void comment(char[] chars, int start, int length) throws SAXException {
        lexical().comment(chars, start, length);
    }

    public void notationDecl(String name, String publicId, String systemId) throws SAXException {}

    public void unparsedEntityDecl(String name, String publicId, String systemId, String notation)
            throws SAXException {}
}
