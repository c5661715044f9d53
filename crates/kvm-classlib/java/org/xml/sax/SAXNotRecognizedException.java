package org.xml.sax;

/** A reader does not know a feature or a property. */
public class SAXNotRecognizedException extends SAXException {
    public SAXNotRecognizedException() {}

    public SAXNotRecognizedException(String message) {
        super(message);
    }
}
