package org.xml.sax.helpers;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.DTDHandler;
import org.xml.sax.DocumentHandler;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.Parser;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.XMLReader;

/** Makes a reader serve as a parser of SAX 1. */
public class XMLReaderAdapter implements Parser, ContentHandler {
    private final XMLReader reader;
    private final AttributeListImpl list = new AttributeListImpl();
    private DocumentHandler handler;

    public XMLReaderAdapter() throws SAXException {
        this(XMLReaderFactory.createXMLReader());
    }

    public XMLReaderAdapter(XMLReader reader) {
        this.reader = Objects.requireNonNull(reader, "XMLReader must not be null");
    }

    public void setLocale(Locale locale) throws SAXException {
        throw new SAXNotSupportedException("setLocale not supported");
    }

    public void setEntityResolver(EntityResolver resolver) {
        reader.setEntityResolver(resolver);
    }

    public void setDTDHandler(DTDHandler handler) {
        reader.setDTDHandler(handler);
    }

    public void setErrorHandler(ErrorHandler handler) {
        reader.setErrorHandler(handler);
    }

    public void setDocumentHandler(DocumentHandler handler) {
        this.handler = handler;
    }

    public void parse(String systemId) throws IOException, SAXException {
        parse(new InputSource(systemId));
    }

    public void parse(InputSource input) throws IOException, SAXException {
        reader.setFeature("http://xml.org/sax/features/namespace-prefixes", true);
        reader.setFeature("http://xml.org/sax/features/namespaces", false);
        reader.setContentHandler(this);
        reader.parse(input);
    }

    public void startPrefixMapping(String prefix, String uri) {}

    public void endPrefixMapping(String prefix) {}

    public void skippedEntity(String name) throws SAXException {}

    public void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException {
        if (handler != null) {
            list.clear();
            for (int i = 0; i < attributes.getLength(); i++) {
                list.addAttribute(attributes.getQName(i), attributes.getType(i), attributes.getValue(i));
            }
            handler.startElement(qName, list);
        }
    }

    public void endElement(String uri, String localName, String qName) throws SAXException {
        if (handler != null) {
            handler.endElement(qName);
        }
    }

    public void setDocumentLocator(Locator locator) {
        if (handler != null) {
            handler.setDocumentLocator(locator);
        }
    }

    public void startDocument() throws SAXException {
        if (handler != null) {
            handler.startDocument();
        }
    }

    public void endDocument() throws SAXException {
        if (handler != null) {
            handler.endDocument();
        }
    }

    public void characters(char[] chars, int start, int length) throws SAXException {
        if (handler != null) {
            handler.characters(chars, start, length);
        }
    }

    public void ignorableWhitespace(char[] chars, int start, int length) throws SAXException {
        if (handler != null) {
            handler.ignorableWhitespace(chars, start, length);
        }
    }

    public void processingInstruction(String target, String data) throws SAXException {
        if (handler != null) {
            handler.processingInstruction(target, data);
        }
    }
}
