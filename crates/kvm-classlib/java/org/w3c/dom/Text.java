package org.w3c.dom;

/** The text of an element or an attribute. */
public interface Text extends CharacterData {
    Text splitText(int offset) throws DOMException;

    boolean isElementContentWhitespace();

    String getWholeText();

    Text replaceWholeText(String data) throws DOMException;
}
