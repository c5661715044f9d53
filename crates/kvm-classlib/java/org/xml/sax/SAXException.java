package org.xml.sax;

/** Something went wrong in a parser or a handler. */
public class SAXException extends Exception {
    public SAXException() {}

    public SAXException(String message) {
        super(message);
    }

    public SAXException(Exception cause) {
        super(cause);
    }

    public SAXException(String message, Exception cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        String message = super.getMessage();
        return message == null && super.getCause() != null ? super.getCause().getMessage() : message;
    }

    public Exception getException() {
        return super.getCause() instanceof Exception ? (Exception) super.getCause() : null;
    }

    @Override
    public Throwable getCause() {
        return super.getCause();
    }

    @Override
    public String toString() {
        return super.getCause() == null ? super.toString() : super.toString() + '\n' + super.getCause();
    }
}
