package org.xml.sax;

/** The attributes of an element, as SAX 1 has them. */
public interface AttributeList {
    int getLength();

    String getName(int index);

    String getType(int index);

    String getValue(int index);

    String getType(String name);

    String getValue(String name);
}
