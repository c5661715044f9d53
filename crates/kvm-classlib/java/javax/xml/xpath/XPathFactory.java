package javax.xml.xpath;

import java.kvm.xml.Providers;
import java.kvm.xml.xpath.EvaluatorFactory;
import java.util.Objects;
import java.util.ServiceConfigurationError;

/** Makes evaluators of XPath for a model of documents. */
public abstract class XPathFactory {
    public static final String DEFAULT_PROPERTY_NAME = "javax.xml.xpath.XPathFactory";
    public static final String DEFAULT_OBJECT_MODEL_URI = "http://java.sun.com/jaxp/xpath/dom";

    protected XPathFactory() {}

    public static XPathFactory newDefaultInstance() {
        return new EvaluatorFactory();
    }

    public static XPathFactory newInstance() {
        try {
            return newInstance(DEFAULT_OBJECT_MODEL_URI);
        } catch (XPathFactoryConfigurationException failed) {
            throw new RuntimeException("No XPathFactory can be made for the DOM", failed);
        }
    }

    public static XPathFactory newInstance(String model) throws XPathFactoryConfigurationException {
        String name = Providers.configured(DEFAULT_PROPERTY_NAME + ':' + checked(model));
        if (name != null) {
            return newInstance(model, name, null);
        }
        XPathFactory found;
        try {
            found = Providers.service(XPathFactory.class, null, each -> each.isObjectModelSupported(model));
        } catch (ServiceConfigurationError failed) {
            throw new XPathFactoryConfigurationException(failed);
        }
        return supporting(model, found != null ? found : newDefaultInstance());
    }

    public static XPathFactory newInstance(String model, String className, ClassLoader loader)
            throws XPathFactoryConfigurationException {
        return supporting(checked(model), Providers.named(XPathFactory.class, className, loader,
                (cause, message) -> new XPathFactoryConfigurationException(message)));
    }

    private static String checked(String model) {
        if (model.isEmpty()) {
            throw new IllegalArgumentException("The URI of an object model cannot be empty");
        }
        return model;
    }

    private static XPathFactory supporting(String model, XPathFactory factory)
            throws XPathFactoryConfigurationException {
        if (!factory.isObjectModelSupported(model)) {
            throw new XPathFactoryConfigurationException("No XPathFactory implementation found for the object model: "
                    + model);
        }
        return factory;
    }

    public void setProperty(String name, String value) {
        Objects.requireNonNull(name);
        throw Providers.lacks(this, "setProperty");
    }

    public String getProperty(String name) {
        Objects.requireNonNull(name);
        throw Providers.lacks(this, "getProperty");
    }

    public abstract boolean isObjectModelSupported(String model);

    public abstract void setFeature(String name, boolean value) throws XPathFactoryConfigurationException;

    public abstract boolean getFeature(String name) throws XPathFactoryConfigurationException;

    public abstract void setXPathVariableResolver(XPathVariableResolver resolver);

    public abstract void setXPathFunctionResolver(XPathFunctionResolver resolver);

    public abstract XPath newXPath();
}
