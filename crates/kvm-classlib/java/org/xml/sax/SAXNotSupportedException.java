package org.xml.sax;

/** A reader knows a feature or a property, and cannot give it this value. */
public class SAXNotSupportedException extends SAXException {
    public SAXNotSupportedException() {}

    public SAXNotSupportedException(String message) {
        super(message);
    }
}
