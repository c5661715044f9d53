package java.kvm.xml.xpath;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Converts and compares values, as sections 3.4 and 4 of XPath 1.0 say. */
final class Values {
    private Values() {}

    static boolean bool(Object value) {
        return value instanceof Boolean ? (Boolean) value : value instanceof Nodes ? ((Nodes) value).size() > 0
                : value instanceof Double ? Math.abs((Double) value) > 0 : !value.toString().isEmpty();
    }

    static String string(Object value) {
        if (value instanceof Nodes) {
            return ((Nodes) value).size() == 0 ? "" : Model.string(((Nodes) value).item(0));
        }
        boolean isFinite = value instanceof Double && Double.isFinite((Double) value);
        return isFinite ? BigDecimal.valueOf((Double) value).stripTrailingZeros().toPlainString() : value.toString();
    }

    static double number(Object value) {
        if (value instanceof Double || value instanceof Boolean) {
            return value instanceof Double ? (Double) value : (Boolean) value ? 1 : 0;
        }
        String text = string(value).trim();
        int digits = 0;
        for (int i = text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                digits++;
            } else if (c != '.' || text.indexOf('.') != i) {
                return Double.NaN;
            }
        }
        return digits == 0 ? Double.NaN : Double.parseDouble(text);
    }

    static Nodes nodes(Object value) throws XPathExpressionException {
        if (!(value instanceof Nodes)) {
            throw new XPathExpressionException("Can not convert " + (value instanceof Double ? "#NUMBER"
                    : value instanceof Boolean ? "#BOOLEAN" : "#STRING") + " to a NodeList!");
        }
        return (Nodes) value;
    }

    /** Takes what a program gives for a variable or from a function. */
    static Object fromProgram(Object value) {
        if (value instanceof Node || value instanceof Number) {
            return value instanceof Node ? Nodes.of((Node) value) : (Object) ((Number) value).doubleValue();
        }
        if (!(value instanceof NodeList)) {
            return value;
        }
        Nodes nodes = new Nodes();
        for (int i = 0; i < ((NodeList) value).getLength(); i++) {
            nodes.list.add(((NodeList) value).item(i));
        }
        return nodes.sorted();
    }

    private static Collection<Object> members(Object value, Object other) {
        if (!(value instanceof Nodes) || other instanceof Boolean) {
            return Collections.singleton(value instanceof Nodes ? bool(value) : value);
        }
        Set<Object> strings = new HashSet<>();
        for (Node node : ((Nodes) value).list) {
            strings.add(Model.string(node));
        }
        return strings;
    }

    static boolean compare(Object left, String operator, Object right) {
        Collection<Object> rights = members(right, left);
        boolean areTexts = operator.equals("=") && left instanceof Nodes && right instanceof Nodes;
        for (Object one : members(left, right)) {
            if (areTexts ? rights.contains(one) : rights.stream().anyMatch(other -> holds(one, operator, other))) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(Object one, String operator, Object other) {
        switch (operator) {
            case "<": return number(one) < number(other);
            case "<=": return number(one) <= number(other);
            case ">": return number(one) > number(other);
            case ">=": return number(one) >= number(other);
            default:
                boolean areEqual = one instanceof Boolean || other instanceof Boolean ? bool(one) == bool(other)
                        : one instanceof Double || other instanceof Double ? number(one) == number(other)
                                : one.equals(other);
                return areEqual == operator.equals("=");
        }
    }
}
