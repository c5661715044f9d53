package org.xml.sax;

/** Handlers of SAX 1 that do nothing, but for throwing a fatal error. */
public class HandlerBase implements EntityResolver, DTDHandler, DocumentHandler, ErrorHandler {
    public HandlerBase() {}

    public InputSource resolveEntity(String publicId, String systemId) throws SAXException {
        return null;
    }

    public void notationDecl(String name, String publicId, String systemId) {}

    public void unparsedEntityDecl(String name, String publicId, String systemId, String notation) {}

    public void setDocumentLocator(Locator locator) {}

    public void startDocument() throws SAXException {}

    public void endDocument() throws SAXException {}

    public void startElement(String name, AttributeList attributes) throws SAXException {}

    public void endElement(String name) throws SAXException {}

    public void characters(char[] chars, int start, int length) throws SAXException {}

    public void ignorableWhitespace(char[] chars, int start, int length) throws SAXException {}

    public void processingInstruction(String target, String data) throws SAXException {}

    public void warning(SAXParseException problem) throws SAXException {}

    public void error(SAXParseException problem) throws SAXException {}

    public void fatalError(SAXParseException problem) throws SAXException {
        throw problem;
    }
}
