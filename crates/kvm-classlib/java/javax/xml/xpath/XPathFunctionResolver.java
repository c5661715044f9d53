package javax.xml.xpath;

import javax.xml.namespace.QName;

/** Finds the functions of an expression. */
public interface XPathFunctionResolver {
    XPathFunction resolveFunction(QName name, int arity);
}
