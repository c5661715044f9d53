package javax.xml.xpath;

import javax.xml.namespace.QName;

/** Finds the variables of an expression. */
public interface XPathVariableResolver {
    Object resolveVariable(QName name);
}
