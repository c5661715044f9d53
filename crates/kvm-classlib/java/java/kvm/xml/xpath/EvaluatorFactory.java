package java.kvm.xml.xpath;

import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathFactoryConfigurationException;
import javax.xml.xpath.XPathFunctionResolver;
import javax.xml.xpath.XPathVariableResolver;

/** The built-in factory of XPath. */
public final class EvaluatorFactory extends XPathFactory {
    private XPathVariableResolver variables;
    private XPathFunctionResolver functions;
    /** Null until the program sets it. Only then does it turn the program's functions off. */
    private Boolean isSecure;

    public EvaluatorFactory() {}

    public boolean isObjectModelSupported(String model) {
        if (model.isEmpty()) {
            throw new IllegalArgumentException("The URI of an object model cannot be empty");
        }
        return model.equals(DEFAULT_OBJECT_MODEL_URI);
    }

    public void setFeature(String name, boolean value) throws XPathFactoryConfigurationException {
        getFeature(name);
        isSecure = value;
    }

    public boolean getFeature(String name) throws XPathFactoryConfigurationException {
        if (!name.equals(XMLConstants.FEATURE_SECURE_PROCESSING)) {
            throw new XPathFactoryConfigurationException("The feature " + name + " is not known");
        }
        return !Boolean.FALSE.equals(isSecure);
    }

    public void setXPathVariableResolver(XPathVariableResolver resolver) {
        variables = Objects.requireNonNull(resolver);
    }

    public void setXPathFunctionResolver(XPathFunctionResolver resolver) {
        functions = Objects.requireNonNull(resolver);
    }

    public XPath newXPath() {
        return new Evaluator(variables, functions, Boolean.TRUE.equals(isSecure));
    }
}
