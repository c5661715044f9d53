package javax.xml.xpath;

/** A program's function failed. */
public class XPathFunctionException extends XPathExpressionException {
    public XPathFunctionException(String message) {
        super(message);
    }

    public XPathFunctionException(Throwable cause) {
        super(cause);
    }
}
