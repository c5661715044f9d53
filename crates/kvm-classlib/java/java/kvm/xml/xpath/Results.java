package java.kvm.xml.xpath;

import javax.xml.namespace.QName;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathEvaluationResult;
import javax.xml.xpath.XPathExpressionException;

/** Gives a value the type that a program asks for. */
public final class Results {
    private Results() {}

    public static QName nameOf(Class<?> type) {
        QName name = XPathEvaluationResult.XPathResultType.getQNameType(type);
        if (name == null) {
            throw new IllegalArgumentException("UnSupported Return Type : " + type);
        }
        return name;
    }

    public static <T> T as(Class<T> type, Object value) {
        return type.cast(type == Integer.class ? (Object) ((Number) value).intValue() : type == Long.class
                ? (Object) ((Number) value).longValue() : value);
    }

    static Object convert(Object value, QName type) throws XPathExpressionException {
        if (type.equals(XPathConstants.NODESET) || type.equals(XPathConstants.NODE)) {
            return type.equals(XPathConstants.NODE) ? Values.nodes(value).item(0) : Values.nodes(value);
        }
        if (type.equals(XPathConstants.STRING)) {
            return Values.string(value);
        }
        if (type.equals(XPathConstants.NUMBER) || type.equals(XPathConstants.BOOLEAN)) {
            return type.equals(XPathConstants.NUMBER) ? (Object) Values.number(value) : (Object) Values.bool(value);
        }
        if (!type.equals(nameOf(XPathEvaluationResult.class))) {
            throw new IllegalArgumentException("UnSupported Return Type : " + type);
        }
        return new XPathEvaluationResult<Object>() {
            public XPathResultType type() {
                return value instanceof Nodes ? XPathResultType.NODESET : value instanceof Double
                        ? XPathResultType.NUMBER : value instanceof Boolean ? XPathResultType.BOOLEAN
                        : XPathResultType.STRING;
            }

            public Object value() {
                return value;
            }
        };
    }
}
