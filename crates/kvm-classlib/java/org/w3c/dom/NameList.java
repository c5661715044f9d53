package org.w3c.dom;

/** Names with their namespaces, in order. */
public interface NameList {
    String getName(int index);

    String getNamespaceURI(int index);

    int getLength();

    boolean contains(String name);

    boolean containsNS(String uri, String localName);
}
