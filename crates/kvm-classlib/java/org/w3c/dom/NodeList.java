package org.w3c.dom;

/** Nodes, in order. It follows changes to the tree. */
public interface NodeList {
    Node item(int index);

    int getLength();
}
