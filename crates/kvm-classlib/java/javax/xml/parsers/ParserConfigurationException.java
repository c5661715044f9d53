package javax.xml.parsers;

/** No parser has the settings that were asked for. */
public class ParserConfigurationException extends Exception {
    public ParserConfigurationException() {}

    public ParserConfigurationException(String message) {
        super(message);
    }
}
