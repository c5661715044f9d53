package javax.xml.xpath;

/** An expression is wrong, or cannot be evaluated. */
public class XPathExpressionException extends XPathException {
    public XPathExpressionException(String message) {
        super(message);
    }

    public XPathExpressionException(Throwable cause) {
        super(cause);
    }
}
