package org.xml.sax;

/** The attributes of an element. They are valid only until the handler returns. */
public interface Attributes {
    int getLength();

    String getURI(int index);

    String getLocalName(int index);

    String getQName(int index);

    String getType(int index);

    String getValue(int index);

    int getIndex(String uri, String localName);

    int getIndex(String name);

    String getType(String uri, String localName);

    String getType(String name);

    String getValue(String uri, String localName);

    String getValue(String name);
}
