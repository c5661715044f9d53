package org.xml.sax.helpers;

import java.io.IOException;
import java.util.Collections;
import java.util.Objects;
import org.xml.sax.AttributeList;
import org.xml.sax.ContentHandler;
import org.xml.sax.DTDHandler;
import org.xml.sax.DocumentHandler;
import org.xml.sax.EntityResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.Parser;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/** Makes a parser of SAX 1 serve as a reader, with namespaces. */
public class ParserAdapter implements XMLReader, DocumentHandler {
    private static final String FEATURES = "http://xml.org/sax/features/";

    private final Parser parser;
    private final NamespaceSupport support = new NamespaceSupport();
    private final AttributesImpl attributes = new AttributesImpl();
    private boolean hasNamespaces = true;
    private boolean hasPrefixes;
    private boolean hasXmlnsUris;
    private boolean isParsing;
    private Locator locator;
    private EntityResolver entityResolver;
    private DTDHandler dtdHandler;
    private ContentHandler contentHandler;
    private ErrorHandler errorHandler;

    public ParserAdapter() throws SAXException {
        try {
            parser = ParserFactory.makeParser();
        } catch (ReflectiveOperationException | ClassCastException failed) {
            throw new SAXException("Cannot find SAX1 driver class " + System.getProperty("org.xml.sax.parser"), failed);
        } catch (NullPointerException unnamed) {
            throw new SAXException("System property org.xml.sax.parser not specified");
        }
    }

    public ParserAdapter(Parser parser) {
        this.parser = Objects.requireNonNull(parser, "Parser argument must not be null");
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        getFeature(name);
        if (isParsing) {
            throw new SAXNotSupportedException("Cannot change feature " + name + " while parsing");
        }
        if (name.endsWith("/namespaces")) {
            hasNamespaces = value;
            hasPrefixes |= !value;
        } else if (name.endsWith("/namespace-prefixes")) {
            hasPrefixes = value;
            hasNamespaces |= !value;
        } else {
            hasXmlnsUris = value;
        }
    }

    public boolean getFeature(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        switch (name) {
            case FEATURES + "namespaces": return hasNamespaces;
            case FEATURES + "namespace-prefixes": return hasPrefixes;
            case FEATURES + "xmlns-uris": return hasXmlnsUris;
            default: throw new SAXNotRecognizedException("Feature: " + name);
        }
    }

    public void setProperty(String name, Object value) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw new SAXNotRecognizedException("Property: " + name);
    }

    public Object getProperty(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw new SAXNotRecognizedException("Property: " + name);
    }

    public EntityResolver getEntityResolver() {
        return entityResolver;
    }

    public void setEntityResolver(EntityResolver entityResolver) {
        this.entityResolver = entityResolver;
    }

    public DTDHandler getDTDHandler() {
        return dtdHandler;
    }

    public void setDTDHandler(DTDHandler dtdHandler) {
        this.dtdHandler = dtdHandler;
    }

    public ContentHandler getContentHandler() {
        return contentHandler;
    }

    public void setContentHandler(ContentHandler contentHandler) {
        this.contentHandler = contentHandler;
    }

    public ErrorHandler getErrorHandler() {
        return errorHandler;
    }

    public void setErrorHandler(ErrorHandler errorHandler) {
        this.errorHandler = errorHandler;
    }

    public void parse(String systemId) throws IOException, SAXException {
        parse(new InputSource(systemId));
    }

    public void parse(InputSource input) throws IOException, SAXException {
        if (isParsing) {
            throw new SAXException("Parser is already in use");
        }
        support.reset();
        support.setNamespaceDeclUris(hasXmlnsUris);
        if (entityResolver != null) {
            parser.setEntityResolver(entityResolver);
        }
        if (dtdHandler != null) {
            parser.setDTDHandler(dtdHandler);
        }
        if (errorHandler != null) {
            parser.setErrorHandler(errorHandler);
        }
        parser.setDocumentHandler(this);
        locator = null;
        isParsing = true;
        try {
            parser.parse(input);
        } finally {
            isParsing = false;
        }
    }

    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
        if (contentHandler != null) {
            contentHandler.setDocumentLocator(locator);
        }
    }

    private static boolean isDeclaration(String name) {
        return name.equals("xmlns") || name.startsWith("xmlns:");
    }

    public void startElement(String name, AttributeList given) throws SAXException {
        if (hasNamespaces) {
            declare(given);
        }
        attributes.clear();
        for (int i = 0; i < given.getLength(); i++) {
            String qName = given.getName(i);
            boolean isPlain = !hasNamespaces || isDeclaration(qName) && !hasXmlnsUris;
            if (hasPrefixes || !isDeclaration(qName)) {
                String[] parts = isPlain ? new String[] {"", "", qName.intern()} : resolve(qName, true);
                attributes.addAttribute(parts[0], parts[1], parts[2], given.getType(i), given.getValue(i));
            }
        }
        String[] parts = hasNamespaces ? resolve(name, false) : new String[] {"", "", name.intern()};
        if (contentHandler != null) {
            contentHandler.startElement(parts[0], parts[1], parts[2], attributes);
        }
    }

    private void declare(AttributeList given) throws SAXException {
        support.pushContext();
        for (int i = 0; i < given.getLength(); i++) {
            String qName = given.getName(i);
            if (isDeclaration(qName)) {
                String prefix = qName.substring(Math.min(qName.length(), "xmlns:".length()));
                if (!support.declarePrefix(prefix, given.getValue(i))) {
                    report("Illegal Namespace prefix: " + prefix);
                } else if (contentHandler != null) {
                    contentHandler.startPrefixMapping(prefix, given.getValue(i));
                }
            }
        }
    }

    private String[] resolve(String qName, boolean isAttribute) throws SAXException {
        String[] parts = support.processName(qName, new String[3], isAttribute);
        if (parts == null) {
            report("Undeclared prefix: " + qName);
        }
        return parts != null ? parts : new String[] {"", isAttribute ? qName : "", qName.intern()};
    }

    private void report(String message) throws SAXException {
        if (errorHandler != null) {
            errorHandler.error(new SAXParseException(message, locator));
        }
    }

    public void endElement(String name) throws SAXException {
        String[] parts = hasNamespaces ? resolve(name, false) : new String[] {"", "", name.intern()};
        if (contentHandler != null) {
            contentHandler.endElement(parts[0], parts[1], parts[2]);
        }
        if (hasNamespaces) {
            for (String prefix : Collections.list(support.getDeclaredPrefixes())) {
                if (contentHandler != null) {
                    contentHandler.endPrefixMapping(prefix);
                }
            }
            support.popContext();
        }
    }

    public void startDocument() throws SAXException {
        if (contentHandler != null) {
            contentHandler.startDocument();
        }
    }

    public void endDocument() throws SAXException {
        if (contentHandler != null) {
            contentHandler.endDocument();
        }
    }

    public void characters(char[] chars, int start, int length) throws SAXException {
        if (contentHandler != null) {
            contentHandler.characters(chars, start, length);
        }
    }

    public void ignorableWhitespace(char[] chars, int start, int length) throws SAXException {
        if (contentHandler != null) {
            contentHandler.ignorableWhitespace(chars, start, length);
        }
    }

    public void processingInstruction(String target, String data) throws SAXException {
        if (contentHandler != null) {
            contentHandler.processingInstruction(target, data);
        }
    }
}
