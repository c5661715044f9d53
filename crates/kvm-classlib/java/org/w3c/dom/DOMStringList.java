package org.w3c.dom;

/** Strings, in order. */
public interface DOMStringList {
    String item(int index);

    int getLength();

    boolean contains(String name);
}
