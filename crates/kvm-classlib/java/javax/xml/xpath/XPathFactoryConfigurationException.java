package javax.xml.xpath;

/** No factory has the model or the feature that was asked for. */
public class XPathFactoryConfigurationException extends XPathException {
    public XPathFactoryConfigurationException(String message) {
        super(message);
    }

    public XPathFactoryConfigurationException(Throwable cause) {
        super(cause);
    }
}
