package org.xml.sax.ext;

import java.io.IOException;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** All handlers, with the extended ones, doing nothing. */
public class DefaultHandler2 extends DefaultHandler implements LexicalHandler, DeclHandler, EntityResolver2 {
    public DefaultHandler2() {}

    public void startDTD(String name, String publicId, String systemId) throws SAXException {}

    public void endDTD() throws SAXException {}

    public void startEntity(String name) throws SAXException {}

    public void endEntity(String name) throws SAXException {}

    public void startCDATA() throws SAXException {}

    public void endCDATA() throws SAXException {}

    public void comment(char[] chars, int start, int length) throws SAXException {}

    public void elementDecl(String name, String model) throws SAXException {}

    public void attributeDecl(String element, String name, String type, String mode, String value)
            throws SAXException {}

    public void internalEntityDecl(String name, String value) throws SAXException {}

    public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {}

    public InputSource getExternalSubset(String name, String baseUri) throws SAXException, IOException {
        return null;
    }

    public InputSource resolveEntity(String name, String publicId, String baseUri, String systemId)
            throws SAXException, IOException {
        return null;
    }

    @Override
    public InputSource resolveEntity(String publicId, String systemId) throws SAXException, IOException {
        return resolveEntity(null, publicId, null, systemId);
    }
}
