package java.kvm.xml.xpath;

import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.Node;

/** A compiled part of an expression. Its value is a string, a double, a boolean or {@link Nodes}. */
interface Term {
    /** The node is null if there is no context. */
    Object at(Node node, int position, int size) throws XPathExpressionException;
}
