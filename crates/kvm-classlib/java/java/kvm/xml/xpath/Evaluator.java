package java.kvm.xml.xpath;

import java.io.IOException;
import java.kvm.xml.dom.DomParserFactory;
import java.util.Objects;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFunction;
import javax.xml.xpath.XPathFunctionException;
import javax.xml.xpath.XPathFunctionResolver;
import javax.xml.xpath.XPathVariableResolver;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The built-in XPath 1.0, over a DOM of any implementation. */
final class Evaluator implements XPath {
    private final XPathVariableResolver firstVariables;
    private final XPathFunctionResolver firstFunctions;
    private final boolean isSecure;
    private XPathVariableResolver variables;
    private XPathFunctionResolver functions;
    private NamespaceContext namespaces;

    Evaluator(XPathVariableResolver variables, XPathFunctionResolver functions, boolean isSecure) {
        firstVariables = variables;
        firstFunctions = functions;
        this.isSecure = isSecure;
        reset();
    }

    public void reset() {
        variables = firstVariables;
        functions = firstFunctions;
        namespaces = null;
    }

    public void setXPathVariableResolver(XPathVariableResolver resolver) {
        variables = Objects.requireNonNull(resolver);
    }

    public XPathVariableResolver getXPathVariableResolver() {
        return variables;
    }

    public void setXPathFunctionResolver(XPathFunctionResolver resolver) {
        functions = Objects.requireNonNull(resolver);
    }

    public XPathFunctionResolver getXPathFunctionResolver() {
        return functions;
    }

    public void setNamespaceContext(NamespaceContext context) {
        namespaces = Objects.requireNonNull(context);
    }

    public NamespaceContext getNamespaceContext() {
        return namespaces;
    }

    /** Null if the program has none such. */
    XPathFunction function(QName name, int arity) throws XPathFunctionException {
        if (isSecure && !name.getPrefix().isEmpty()) {
            throw new XPathFunctionException("The extension function " + name
                    + " cannot be called under secure processing");
        }
        return functions == null || name.getPrefix().isEmpty() ? null : functions.resolveFunction(name, arity);
    }

    public XPathExpression compile(String expression) throws XPathExpressionException {
        return new Compiled(Compiler.compile(expression, this));
    }

    public Object evaluate(String expression, Object item, QName type) throws XPathExpressionException {
        return compile(expression).evaluate(item, type);
    }

    public String evaluate(String expression, Object item) throws XPathExpressionException {
        return compile(expression).evaluate(item);
    }

    public Object evaluate(String expression, InputSource input, QName type) throws XPathExpressionException {
        return compile(expression).evaluate(input, type);
    }

    public String evaluate(String expression, InputSource input) throws XPathExpressionException {
        return compile(expression).evaluate(input);
    }

    private static final class Compiled implements XPathExpression {
        private final Term term;

        Compiled(Term term) {
            this.term = term;
        }

        public Object evaluate(Object item, QName type) throws XPathExpressionException {
            if (item != null && !(item instanceof Node)) {
                throw new XPathExpressionException("The context is not a node of a DOM: " + item.getClass().getName());
            }
            return Results.convert(term.at((Node) item, 1, 1), type);
        }

        public String evaluate(Object item) throws XPathExpressionException {
            return (String) evaluate(item, XPathConstants.STRING);
        }

        public Object evaluate(InputSource input, QName type) throws XPathExpressionException {
            DomParserFactory factory = new DomParserFactory();
            factory.setNamespaceAware(true);
            try {
                return evaluate(factory.newDocumentBuilder().parse(Objects.requireNonNull(input)), type);
            } catch (SAXException | IOException failed) {
                throw new XPathExpressionException(failed);
            }
        }

        public String evaluate(InputSource input) throws XPathExpressionException {
            return (String) evaluate(input, XPathConstants.STRING);
        }
    }
}
