package org.xml.sax;

/** Receives the content of a document, as SAX 1 has it. */
public interface DocumentHandler {
    void setDocumentLocator(Locator locator);

    void startDocument() throws SAXException;

    void endDocument() throws SAXException;

    void startElement(String name, AttributeList attributes) throws SAXException;

    void endElement(String name) throws SAXException;

    void characters(char[] chars, int start, int length) throws SAXException;

    void ignorableWhitespace(char[] chars, int start, int length) throws SAXException;

    void processingInstruction(String target, String data) throws SAXException;
}
