package org.xml.sax.helpers;

import java.io.IOException;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.DTDHandler;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** The four main handlers, doing nothing but for throwing a fatal error. */
public class DefaultHandler implements EntityResolver, DTDHandler, ContentHandler, ErrorHandler {
    public DefaultHandler() {}

    public InputSource resolveEntity(String publicId, String systemId) throws IOException, SAXException {
        return null;
    }

    public void notationDecl(String name, String publicId, String systemId) throws SAXException {}

    public void unparsedEntityDecl(String name, String publicId, String systemId, String notation)
            throws SAXException {}

    public void setDocumentLocator(Locator locator) {}

    public void startDocument() throws SAXException {}

    public void endDocument() throws SAXException {}

    public void startPrefixMapping(String prefix, String uri) throws SAXException {}

    public void endPrefixMapping(String prefix) throws SAXException {}

    public void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException {}

    public void endElement(String uri, String localName, String qName) throws SAXException {}

    public void characters(char[] chars, int start, int length) throws SAXException {}

    public void ignorableWhitespace(char[] chars, int start, int length) throws SAXException {}

    public void processingInstruction(String target, String data) throws SAXException {}

    public void skippedEntity(String name) throws SAXException {}

    public void warning(SAXParseException problem) throws SAXException {}

    public void error(SAXParseException problem) throws SAXException {}

    public void fatalError(SAXParseException problem) throws SAXException {
        throw problem;
    }
}
