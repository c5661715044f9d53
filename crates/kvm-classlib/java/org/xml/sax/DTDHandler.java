package org.xml.sax;

/** Receives the declarations of notations and unparsed entities. */
public interface DTDHandler {
    void notationDecl(String name, String publicId, String systemId) throws SAXException;

    void unparsedEntityDecl(String name, String publicId, String systemId, String notation) throws SAXException;
}
