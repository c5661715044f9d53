package org.xml.sax;

/** Receives what is wrong with a document. */
public interface ErrorHandler {
    void warning(SAXParseException problem) throws SAXException;

    void error(SAXParseException problem) throws SAXException;

    void fatalError(SAXParseException problem) throws SAXException;
}
