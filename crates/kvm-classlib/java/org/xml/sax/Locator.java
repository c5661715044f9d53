package org.xml.sax;

/** Where a parser is in its document. */
public interface Locator {
    String getPublicId();

    String getSystemId();

    int getLineNumber();

    int getColumnNumber();
}
