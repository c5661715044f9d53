package java.kvm.xml.xpath;

import java.kvm.xml.Chars;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.xml.xpath.XPathExpressionException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The core library of XPath 1.0. */
final class Functions {
    private Functions() {}

    /** The least and the most arguments, or null if there is no such function. */
    static int[] arity(String name) {
        switch (name) {
            case "last": case "position": case "true": case "false": return new int[] {0, 0};
            case "local-name": case "namespace-uri": case "name": case "string": case "string-length":
            case "normalize-space": case "number": return new int[] {0, 1};
            case "count": case "id": case "boolean": case "not": case "lang": case "sum": case "floor":
            case "ceiling": case "round": return new int[] {1, 1};
            case "starts-with": case "contains": case "substring-before": case "substring-after":
                return new int[] {2, 2};
            case "substring": return new int[] {2, 3};
            case "translate": return new int[] {3, 3};
            case "concat": return new int[] {2, Integer.MAX_VALUE};
            default: return null;
        }
    }

    static Object call(String name, List<Object> arguments, Node node, int position, int size)
            throws XPathExpressionException {
        Object first = !arguments.isEmpty() ? arguments.get(0) : node != null ? Nodes.of(node) : new Nodes();
        switch (name) {
            case "last": return (double) size;
            case "position": return (double) position;
            case "true": case "false": return name.equals("true");
            case "count": return (double) Values.nodes(first).size();
            case "boolean": return Values.bool(first);
            case "not": return !Values.bool(first);
            case "number": return Values.number(first);
            case "floor": return Math.floor(Values.number(first));
            case "ceiling": return Math.ceil(Values.number(first));
            case "round": return round(Values.number(first));
            case "sum": return sum(Values.nodes(first));
            case "id": return byIds(first, node);
            case "lang": return isInLanguage(node, Values.string(first));
            case "local-name": case "namespace-uri": case "name":
                Node named = Values.nodes(first).item(0);
                return named == null ? "" : name.equals("name") ? Model.name(named) : name.equals("local-name")
                        ? Model.localName(named) : Objects.toString(named.getNamespaceURI(), "");
            default: return onText(name, Values.string(first), arguments);
        }
    }

    private static Object onText(String name, String text, List<Object> arguments) {
        String second = arguments.size() > 1 ? Values.string(arguments.get(1)) : null;
        switch (name) {
            case "string-length": return (double) text.length();
            case "normalize-space": return Chars.collapse(text, false);
            case "starts-with": return text.startsWith(second);
            case "contains": return text.contains(second);
            case "substring-before": return text.substring(0, Math.max(text.indexOf(second), 0));
            case "substring-after": return text.contains(second)
                    ? text.substring(text.indexOf(second) + second.length()) : "";
            case "translate": return translate(text, second, Values.string(arguments.get(2)));
            case "concat": return arguments.stream().map(Values::string).collect(Collectors.joining());
            case "substring":
                double start = round(Values.number(arguments.get(1)));
                double end = arguments.size() < 3 ? Double.POSITIVE_INFINITY
                        : start + round(Values.number(arguments.get(2)));
                start = Math.max(start, 1);
                end = Math.min(end, text.length() + 1);
                return start < end ? text.substring((int) start - 1, (int) end - 1) : "";
            default: return text;
        }
    }

    private static double round(double value) {
        return Math.copySign(Math.floor(value + 0.5), value);
    }

    private static double sum(Nodes nodes) {
        double sum = 0;
        for (Node node : nodes.list) {
            sum += Values.number(Model.string(node));
        }
        return sum;
    }

    private static String translate(String text, String from, String to) {
        StringBuilder result = new StringBuilder();
        for (char c : text.toCharArray()) {
            int index = from.indexOf(c);
            if (index < to.length()) {
                result.append(index < 0 ? c : to.charAt(index));
            }
        }
        return result.toString();
    }

    private static Nodes byIds(Object ids, Node node) {
        String words = ids instanceof Nodes
                ? ((Nodes) ids).list.stream().map(Model::string).collect(Collectors.joining(" ")) : Values.string(ids);
        Node root = node == null ? null : Model.root(node);
        Nodes found = new Nodes();
        for (String id : Chars.collapse(words, false).split(" ")) {
            found.list.add(root instanceof Document ? ((Document) root).getElementById(id) : null);
        }
        found.list.removeIf(Objects::isNull);
        return found.sorted();
    }

    private static boolean isInLanguage(Node start, String language) {
        for (Node node = start; node != null; node = Model.parent(node)) {
            if (node instanceof Element && ((Element) node).hasAttribute("xml:lang")) {
                return (((Element) node).getAttribute("xml:lang") + '-').regionMatches(true, 0, language + '-', 0,
                        language.length() + 1);
            }
        }
        return false;
    }
}
