package org.w3c.dom;

/** An element. */
public interface Element extends Node {
    String getTagName();

    String getAttribute(String name);

    void setAttribute(String name, String value) throws DOMException;

    void removeAttribute(String name) throws DOMException;

    Attr getAttributeNode(String name);

    Attr setAttributeNode(Attr attr) throws DOMException;

    Attr removeAttributeNode(Attr attr) throws DOMException;

    NodeList getElementsByTagName(String name);

    String getAttributeNS(String uri, String localName) throws DOMException;

    void setAttributeNS(String uri, String qName, String value) throws DOMException;

    void removeAttributeNS(String uri, String localName) throws DOMException;

    Attr getAttributeNodeNS(String uri, String localName) throws DOMException;

    Attr setAttributeNodeNS(Attr attr) throws DOMException;

    NodeList getElementsByTagNameNS(String uri, String localName) throws DOMException;

    boolean hasAttribute(String name);

    boolean hasAttributeNS(String uri, String localName) throws DOMException;

    TypeInfo getSchemaTypeInfo();

    void setIdAttribute(String name, boolean isId) throws DOMException;

    void setIdAttributeNS(String uri, String localName, boolean isId) throws DOMException;

    void setIdAttributeNode(Attr attr, boolean isId) throws DOMException;
}
