package javax.xml.datatype;

/** No factory of data types can be had. */
public class DatatypeConfigurationException extends Exception {
    public DatatypeConfigurationException() {}

    public DatatypeConfigurationException(String message) {
        super(message);
    }

    public DatatypeConfigurationException(String message, Throwable cause) {
        super(message, cause);
    }

    public DatatypeConfigurationException(Throwable cause) {
        super(cause);
    }
}
