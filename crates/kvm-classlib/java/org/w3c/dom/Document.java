package org.w3c.dom;

/** The root of a tree, which makes its nodes. */
public interface Document extends Node {
    DocumentType getDoctype();

    DOMImplementation getImplementation();

    Element getDocumentElement();

    Element createElement(String name) throws DOMException;

    DocumentFragment createDocumentFragment();

    Text createTextNode(String data);

    Comment createComment(String data);

    CDATASection createCDATASection(String data) throws DOMException;

    ProcessingInstruction createProcessingInstruction(String target, String data) throws DOMException;

    Attr createAttribute(String name) throws DOMException;

    EntityReference createEntityReference(String name) throws DOMException;

    NodeList getElementsByTagName(String name);

    Node importNode(Node node, boolean deep) throws DOMException;

    Element createElementNS(String uri, String qName) throws DOMException;

    Attr createAttributeNS(String uri, String qName) throws DOMException;

    NodeList getElementsByTagNameNS(String uri, String localName);

    Element getElementById(String id);

    String getInputEncoding();

    String getXmlEncoding();

    boolean getXmlStandalone();

    void setXmlStandalone(boolean value) throws DOMException;

    String getXmlVersion();

    void setXmlVersion(String value) throws DOMException;

    boolean getStrictErrorChecking();

    void setStrictErrorChecking(boolean value);

    String getDocumentURI();

    void setDocumentURI(String value);

    Node adoptNode(Node node) throws DOMException;

    DOMConfiguration getDomConfig();

    void normalizeDocument();

    Node renameNode(Node node, String uri, String qName) throws DOMException;
}
