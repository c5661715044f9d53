package org.w3c.dom;

/** Nodes by their names. */
public interface NamedNodeMap {
    Node getNamedItem(String name);

    Node setNamedItem(Node node) throws DOMException;

    Node removeNamedItem(String name) throws DOMException;

    Node item(int index);

    int getLength();

    Node getNamedItemNS(String uri, String localName) throws DOMException;

    Node setNamedItemNS(Node node) throws DOMException;

    Node removeNamedItemNS(String uri, String localName) throws DOMException;
}
