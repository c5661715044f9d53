package org.w3c.dom;

/** A node that holds a string. */
public interface CharacterData extends Node {
    String getData() throws DOMException;

    void setData(String value) throws DOMException;

    int getLength();

    String substringData(int offset, int count) throws DOMException;

    void appendData(String data) throws DOMException;

    void insertData(int offset, String data) throws DOMException;

    void deleteData(int offset, int count) throws DOMException;

    void replaceData(int offset, int count, String data) throws DOMException;
}
