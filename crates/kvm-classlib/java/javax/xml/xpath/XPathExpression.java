package javax.xml.xpath;

import java.kvm.xml.xpath.Results;
import javax.xml.namespace.QName;
import org.xml.sax.InputSource;

/** A compiled expression. */
public interface XPathExpression {
    Object evaluate(Object value, QName returnType) throws XPathExpressionException;

    String evaluate(Object value) throws XPathExpressionException;

    Object evaluate(InputSource input, QName returnType) throws XPathExpressionException;

    String evaluate(InputSource input) throws XPathExpressionException;

    default <T> T evaluateExpression(Object item, Class<T> type) throws XPathExpressionException {
        return Results.as(type, evaluate(item, Results.nameOf(type)));
    }

    default XPathEvaluationResult<?> evaluateExpression(Object item) throws XPathExpressionException {
        return evaluateExpression(item, XPathEvaluationResult.class);
    }

    default <T> T evaluateExpression(InputSource input, Class<T> type) throws XPathExpressionException {
        return Results.as(type, evaluate(input, Results.nameOf(type)));
    }

    default XPathEvaluationResult<?> evaluateExpression(InputSource input) throws XPathExpressionException {
        return evaluateExpression(input, XPathEvaluationResult.class);
    }
}
