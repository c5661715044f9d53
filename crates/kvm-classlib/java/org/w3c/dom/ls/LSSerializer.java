package org.w3c.dom.ls;

import org.w3c.dom.DOMConfiguration;
import org.w3c.dom.DOMException;
import org.w3c.dom.Node;

/** Writes a tree as text. */
public interface LSSerializer {
    DOMConfiguration getDomConfig();

    String getNewLine();

    void setNewLine(String value);

    LSSerializerFilter getFilter();

    void setFilter(LSSerializerFilter filter);

    boolean write(Node node, LSOutput output) throws LSException;

    boolean writeToURI(Node node, String uri) throws LSException;

    String writeToString(Node node) throws DOMException, LSException;
}
