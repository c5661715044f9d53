package java.kvm.xml.xpath;

import java.kvm.xml.Chars;
import java.kvm.xml.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javax.xml.XMLConstants;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFunction;
import javax.xml.xpath.XPathVariableResolver;
import org.w3c.dom.Node;

/** Turns an expression of XPath 1.0 into terms. */
final class Compiler {
    /** From the loosest to the tightest. */
    private static final String[][] OPERATORS = {
        {"or"}, {"and"}, {"=", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "div", "mod"},
    };
    private static final int DEEPEST = 100;
    private static final Predicate<Node> ANY_NODE = node -> true;

    private final String text;
    private final Evaluator options;
    private int at;
    private int depth;

    private Compiler(String text, Evaluator options) {
        this.text = text;
        this.options = options;
    }

    static Term compile(String text, Evaluator options) throws XPathExpressionException {
        Compiler compiler = new Compiler(text, options);
        Term term = compiler.expression();
        if (compiler.peek() != 0 || compiler.at < text.length()) {
            throw compiler.fault("Extra illegal tokens");
        }
        return term;
    }

    private XPathExpressionException fault(String message) {
        return new XPathExpressionException(message + " at index " + at + " of " + text);
    }

    /** Passes over white space. It gives zero at the end. */
    private char peek() {
        while (at < text.length() && Chars.isSpace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }

    private boolean skip(String token) {
        boolean found = peek() != 0 && text.startsWith(token, at)
                && !(Character.isLetter(token.charAt(0)) && endOfName(at) > at + token.length());
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) throws XPathExpressionException {
        if (!skip(token)) {
            throw fault("Expected " + token);
        }
    }

    private int endOfName(int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != ':'
                && (end > start ? Chars.isNamePart(text.codePointAt(end)) : Chars.isNameStart(text.codePointAt(end)))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    /** A name, which may have a prefix, and a star for its local part. It is empty if none comes next. */
    private String name() {
        peek();
        int start = at;
        at = text.startsWith("*", at) ? at + 1 : endOfName(at);
        if (at > start && text.startsWith(":", at) && !text.startsWith("::", at)) {
            at = text.startsWith(":*", at) ? at + 2 : endOfName(at + 1);
        }
        return text.substring(start, at);
    }

    private QName resolve(String name) throws XPathExpressionException {
        String prefix = Scope.prefixOf(name);
        NamespaceContext context = options.getNamespaceContext();
        // As on HotSpot, with no context a prefix matches nothing, and is no error.
        String uri = prefix.isEmpty() ? "" : prefix.equals("xml") ? XMLConstants.XML_NS_URI : context == null ? prefix
                : context.getNamespaceURI(prefix);
        if (uri == null || uri.isEmpty() && !prefix.isEmpty()) {
            throw fault("Prefix must resolve to a namespace: " + prefix);
        }
        return new QName(uri, name.substring(name.indexOf(':') + 1), prefix);
    }

    private Term expression() throws XPathExpressionException {
        if (++depth > DEEPEST) {
            throw fault("The expression is nested too deeply");
        }
        Term term = binary(0);
        depth--;
        return term;
    }

    private String operator(int level) {
        for (String operator : OPERATORS[level]) {
            if (skip(operator)) {
                return operator;
            }
        }
        return null;
    }

    private Term binary(int level) throws XPathExpressionException {
        if (level == OPERATORS.length) {
            return unary();
        }
        Term first = binary(level + 1);
        List<String> operators = new ArrayList<>();
        List<Term> operands = new ArrayList<>();
        for (String operator; (operator = operator(level)) != null; operands.add(binary(level + 1))) {
            operators.add(operator);
        }
        return operators.isEmpty() ? first : (node, position, size) -> {
            Object value = first.at(node, position, size);
            for (int i = 0; i < operators.size(); i++) {
                if (level <= 1 && Values.bool(value) == (level == 0)) {
                    return level == 0;
                }
                value = apply(value, operators.get(i), operands.get(i).at(node, position, size));
            }
            return value;
        };
    }

    private static Object apply(Object left, String operator, Object right) {
        switch (operator) {
            case "or": case "and": return Values.bool(right);
            case "+": return Values.number(left) + Values.number(right);
            case "-": return Values.number(left) - Values.number(right);
            case "*": return Values.number(left) * Values.number(right);
            case "div": return Values.number(left) / Values.number(right);
            case "mod": return Values.number(left) % Values.number(right);
            default: return Values.compare(left, operator, right);
        }
    }

    private Term unary() throws XPathExpressionException {
        int minuses = 0;
        while (skip("-")) {
            minuses++;
        }
        Term term = union();
        double sign = minuses % 2 == 0 ? 1 : -1;
        return minuses == 0 ? term : (node, position, size) -> sign * Values.number(term.at(node, position, size));
    }

    private Term union() throws XPathExpressionException {
        List<Term> paths = new ArrayList<>();
        do {
            paths.add(path());
        } while (skip("|"));
        return paths.size() == 1 ? paths.get(0) : (node, position, size) -> {
            Nodes all = new Nodes();
            for (Term path : paths) {
                all.list.addAll(Values.nodes(path.at(node, position, size)).list);
            }
            return all.sorted();
        };
    }

    private static Node context(Node node) throws XPathExpressionException {
        if (node == null) {
            throw new XPathExpressionException("The context can not be null when the operation is context-dependent.");
        }
        return node;
    }

    private Term path() throws XPathExpressionException {
        List<Step> steps = new ArrayList<>();
        Term start = filtered(primary());
        if (start == null && peek() == '/') {
            start = (node, position, size) -> Nodes.of(Model.root(context(node)));
            int slash = at++;
            if (!text.startsWith("//", slash) && ".@*".indexOf(peek()) < 0 && endOfName(at) == at) {
                return start;
            }
            at = slash;
        } else if (start == null) {
            start = (node, position, size) -> Nodes.of(context(node));
            steps.add(step());
        }
        while (peek() == '/') {
            boolean descends = skip("//") || !skip("/");
            Step step = step();
            if (descends && step.axis == Axis.CHILD && step.predicates.isEmpty()) {
                step.axis = Axis.DESCENDANT;
            } else if (descends) {
                steps.add(new Step(Axis.DESCENDANT_OR_SELF, ANY_NODE));
            }
            steps.add(step);
        }
        Term origin = start;
        return steps.isEmpty() ? origin
                : (node, position, size) -> Step.follow(Values.nodes(origin.at(node, position, size)), steps);
    }

    private Term filtered(Term term) throws XPathExpressionException {
        if (term == null || peek() != '[') {
            return term;
        }
        List<Term> predicates = predicates(new Step(null, null)).predicates;
        return (node, position, size) -> {
            Nodes kept = new Nodes();
            kept.list.addAll(Values.nodes(term.at(node, position, size)).list);
            Step.filter(kept.list, predicates);
            return kept;
        };
    }

    private Step predicates(Step step) throws XPathExpressionException {
        while (skip("[")) {
            int start = at;
            step.predicates.add(expression());
            double number = step.predicates.size() == 1 ? Values.number(text.substring(start, at)) : Double.NaN;
            step.enough = number >= 1 ? (int) number : step.enough;
            expect("]");
        }
        return step;
    }

    private Step step() throws XPathExpressionException {
        if (peek() == '.') {
            return new Step(skip("..") || !skip(".") ? Axis.PARENT : Axis.SELF, ANY_NODE);
        }
        Axis axis = skip("@") ? Axis.ATTRIBUTE : Axis.CHILD;
        String name = name();
        if (axis == Axis.CHILD && skip("::")) {
            axis = Axis.named(name);
            name = name();
        }
        if (axis == null || name.isEmpty() || name.endsWith(":")) {
            throw fault("A location step was expected");
        }
        return predicates(new Step(axis, skip("(") ? kindTest(name) : nameTest(resolve(name), axis)));
    }

    private static boolean isKind(String name) {
        return name.equals("node") || name.equals("text") || name.equals("comment")
                || name.equals("processing-instruction");
    }

    private Predicate<Node> kindTest(String kind) throws XPathExpressionException {
        String target = kind.startsWith("p") ? literal() : null;
        expect(")");
        if (!isKind(kind)) {
            throw fault("Unknown nodetype: " + kind);
        }
        short type = kind.equals("comment") ? Node.COMMENT_NODE : Node.PROCESSING_INSTRUCTION_NODE;
        return kind.equals("node") ? ANY_NODE : kind.equals("text") ? Model::isText
                : node -> node.getNodeType() == type && (target == null || target.equals(node.getNodeName()));
    }

    private static Predicate<Node> nameTest(QName name, Axis axis) {
        short type = axis == Axis.ATTRIBUTE || axis == Axis.NAMESPACE ? Node.ATTRIBUTE_NODE : Node.ELEMENT_NODE;
        String local = name.getLocalPart().equals("*") ? null : name.getLocalPart();
        String uri = name.getNamespaceURI().isEmpty() ? null : name.getNamespaceURI();
        boolean takesAnyUri = local == null && uri == null || axis == Axis.NAMESPACE;
        return node -> node.getNodeType() == type && (local == null || local.equals(Model.localName(node)))
                && (takesAnyUri || Objects.equals(uri, node.getNamespaceURI()));
    }

    /** Null if none comes next. */
    private String literal() throws XPathExpressionException {
        char quote = peek();
        if (quote != '"' && quote != '\'') {
            return null;
        }
        int start = at + 1;
        int end = text.indexOf(quote, start);
        if (end < 0) {
            throw fault("A literal has no closing quote");
        }
        at = end + 1;
        return text.substring(start, end);
    }

    /** Null if a location path comes next. */
    private Term primary() throws XPathExpressionException {
        String literal = literal();
        int start = at;
        while (literal == null && at < text.length() && "0123456789.".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        double number = Values.number(text.substring(start, at));
        if (literal != null || !Double.isNaN(number)) {
            Object value = literal != null ? literal : (Object) number;
            return (node, position, size) -> value;
        }
        at = start;
        if (skip("(")) {
            Term inner = expression();
            expect(")");
            return inner;
        }
        if (skip("$")) {
            return variable(resolve(name()));
        }
        String name = name();
        if (!name.isEmpty() && !name.endsWith("*") && !isKind(name) && skip("(")) {
            return call(name);
        }
        at = start;
        return null;
    }

    private Term variable(QName name) {
        XPathVariableResolver resolver = options.getXPathVariableResolver();
        return (node, position, size) -> {
            Object value = resolver == null ? null : resolver.resolveVariable(name);
            if (value == null) {
                throw new XPathExpressionException("resolveVariable for variable " + name + " returning null");
            }
            return Values.fromProgram(value);
        };
    }

    private Term call(String name) throws XPathExpressionException {
        List<Term> arguments = new ArrayList<>();
        while (!skip(")")) {
            if (!arguments.isEmpty()) {
                expect(",");
            }
            arguments.add(expression());
        }
        int[] arity = Functions.arity(name);
        XPathFunction own = arity != null ? null : options.function(resolve(name), arguments.size());
        if (own == null && (arity == null || arguments.size() < arity[0] || arguments.size() > arity[1])) {
            throw fault("Could not find function: " + name + " with " + arguments.size() + " arguments");
        }
        return (node, position, size) -> {
            List<Object> values = new ArrayList<>(arguments.size());
            for (Term argument : arguments) {
                values.add(argument.at(node, position, size));
            }
            return own == null ? Functions.call(name, values, node, position, size)
                    : Values.fromProgram(Objects.requireNonNullElse(own.evaluate(values), ""));
        };
    }
}
