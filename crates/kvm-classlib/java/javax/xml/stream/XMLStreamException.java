package javax.xml.stream;

/** A document is not well formed, or cannot be read or written. */
public class XMLStreamException extends Exception {
    protected Throwable nested;
    protected Location location;

    public XMLStreamException() {}

    public XMLStreamException(String message) {
        super(message);
    }

    public XMLStreamException(Throwable cause) {
        super(cause);
        nested = cause;
    }

    public XMLStreamException(String message, Throwable cause) {
        super(message, cause);
        nested = cause;
    }

    public XMLStreamException(String message, Location location) {
        super(placed(message, location));
        this.location = location;
    }

    public XMLStreamException(String message, Location location, Throwable cause) {
        super(placed(message, location), cause);
        this.location = location;
        nested = cause;
    }

    private static String placed(String message, Location location) {
        return "ParseError at [row,col]:[" + location.getLineNumber() + ',' + location.getColumnNumber()
                + "]\nMessage: " + message;
    }

    public Throwable getNestedException() {
        return nested;
    }

    public Location getLocation() {
        return location;
    }
}
