package javax.xml.xpath;

import java.kvm.xml.xpath.Results;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import org.xml.sax.InputSource;

/** Compiles and evaluates expressions. */
public interface XPath {
    void reset();

    void setXPathVariableResolver(XPathVariableResolver resolver);

    XPathVariableResolver getXPathVariableResolver();

    void setXPathFunctionResolver(XPathFunctionResolver resolver);

    XPathFunctionResolver getXPathFunctionResolver();

    void setNamespaceContext(NamespaceContext context);

    NamespaceContext getNamespaceContext();

    XPathExpression compile(String expression) throws XPathExpressionException;

    Object evaluate(String expression, Object value, QName returnType) throws XPathExpressionException;

    String evaluate(String expression, Object value) throws XPathExpressionException;

    Object evaluate(String expression, InputSource input, QName returnType) throws XPathExpressionException;

    String evaluate(String expression, InputSource input) throws XPathExpressionException;

    default <T> T evaluateExpression(String expression, Object item, Class<T> type) throws XPathExpressionException {
        return Results.as(type, evaluate(expression, item, Results.nameOf(type)));
    }

    default XPathEvaluationResult<?> evaluateExpression(String expression, Object item)
            throws XPathExpressionException {
        return evaluateExpression(expression, item, XPathEvaluationResult.class);
    }

    default <T> T evaluateExpression(String expression, InputSource input, Class<T> type)
            throws XPathExpressionException {
        return Results.as(type, evaluate(expression, input, Results.nameOf(type)));
    }

    default XPathEvaluationResult<?> evaluateExpression(String expression, InputSource input)
            throws XPathExpressionException {
        return evaluateExpression(expression, input, XPathEvaluationResult.class);
    }
}
