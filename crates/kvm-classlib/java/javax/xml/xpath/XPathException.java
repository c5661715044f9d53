package javax.xml.xpath;

import java.util.Objects;

/** Something went wrong with XPath. */
public class XPathException extends Exception {
    public XPathException(String message) {
        super(Objects.requireNonNull(message, "message can't be null"));
    }

    public XPathException(Throwable cause) {
        super(Objects.requireNonNull(cause, "cause can't be null"));
    }
}
