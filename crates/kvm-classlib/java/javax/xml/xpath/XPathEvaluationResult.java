package javax.xml.xpath;

import javax.xml.namespace.QName;
import org.w3c.dom.Node;

/** A value with its type. */
public interface XPathEvaluationResult<T> {
    enum XPathResultType {
        ANY, BOOLEAN, NUMBER, STRING, NODESET, NODE;

        public static QName getQNameType(Class<?> type) {
            if (type == Double.class || type == Integer.class || type == Long.class || type == Number.class) {
                return XPathConstants.NUMBER;
            }
            if (XPathEvaluationResult.class.isAssignableFrom(type)) {
                return new QName(XPathConstants.NODE.getNamespaceURI(), "any");
            }
            return type == Boolean.class ? XPathConstants.BOOLEAN : type == String.class ? XPathConstants.STRING
                    : XPathNodes.class.isAssignableFrom(type) ? XPathConstants.NODESET
                    : Node.class.isAssignableFrom(type) ? XPathConstants.NODE : null;
        }
    }

    XPathResultType type();

    T value();
}
