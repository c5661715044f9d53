package org.xml.sax.ext;

import org.xml.sax.SAXException;

/** Receives the declarations of a DTD. */
public interface DeclHandler {
    void elementDecl(String name, String model) throws SAXException;

    void attributeDecl(String element, String name, String type, String mode, String value) throws SAXException;

    void internalEntityDecl(String name, String value) throws SAXException;

    void externalEntityDecl(String name, String publicId, String systemId) throws SAXException;
}
