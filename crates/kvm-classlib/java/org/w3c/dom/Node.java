package org.w3c.dom;

/** A part of a document. */
public interface Node {
    short ELEMENT_NODE = 1;
    short ATTRIBUTE_NODE = 2;
    short TEXT_NODE = 3;
    short CDATA_SECTION_NODE = 4;
    short ENTITY_REFERENCE_NODE = 5;
    short ENTITY_NODE = 6;
    short PROCESSING_INSTRUCTION_NODE = 7;
    short COMMENT_NODE = 8;
    short DOCUMENT_NODE = 9;
    short DOCUMENT_TYPE_NODE = 10;
    short DOCUMENT_FRAGMENT_NODE = 11;
    short NOTATION_NODE = 12;
    short DOCUMENT_POSITION_DISCONNECTED = 1;
    short DOCUMENT_POSITION_PRECEDING = 2;
    short DOCUMENT_POSITION_FOLLOWING = 4;
    short DOCUMENT_POSITION_CONTAINS = 8;
    short DOCUMENT_POSITION_CONTAINED_BY = 16;
    short DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC = 32;

    String getNodeName();

    String getNodeValue() throws DOMException;

    void setNodeValue(String value) throws DOMException;

    short getNodeType();

    Node getParentNode();

    NodeList getChildNodes();

    Node getFirstChild();

    Node getLastChild();

    Node getPreviousSibling();

    Node getNextSibling();

    NamedNodeMap getAttributes();

    Document getOwnerDocument();

    Node insertBefore(Node child, Node next) throws DOMException;

    Node replaceChild(Node child, Node old) throws DOMException;

    Node removeChild(Node node) throws DOMException;

    Node appendChild(Node node) throws DOMException;

    boolean hasChildNodes();

    Node cloneNode(boolean deep);

    void normalize();

    boolean isSupported(String feature, String version);

    String getNamespaceURI();

    String getPrefix();

    void setPrefix(String value) throws DOMException;

    String getLocalName();

    boolean hasAttributes();

    String getBaseURI();

    short compareDocumentPosition(Node node) throws DOMException;

    String getTextContent() throws DOMException;

    void setTextContent(String value) throws DOMException;

    boolean isSameNode(Node node);

    String lookupPrefix(String uri);

    boolean isDefaultNamespace(String uri);

    String lookupNamespaceURI(String prefix);

    boolean isEqualNode(Node node);

    Object getFeature(String feature, String version);

    Object setUserData(String key, Object data, UserDataHandler handler);

    Object getUserData(String key);
}
