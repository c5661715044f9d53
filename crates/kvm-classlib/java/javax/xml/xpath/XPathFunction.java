package javax.xml.xpath;

import java.util.List;

/** A function that a program adds to XPath. */
public interface XPathFunction {
    Object evaluate(List<?> arguments) throws XPathFunctionException;
}
