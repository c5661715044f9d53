package javax.xml.stream;

/** Receives warnings, and errors that are not fatal. */
public interface XMLReporter {
    void report(String message, String type, Object related, Location location) throws XMLStreamException;
}
