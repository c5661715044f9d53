package javax.xml.transform;

import java.kvm.xml.Providers;
import java.kvm.xml.transform.CopierFactory;

/** Makes transformers. The built-in one only copies: a stylesheet needs a provider on the class path. */
public abstract class TransformerFactory {
    protected TransformerFactory() {}

    public static TransformerFactory newDefaultInstance() {
        return new CopierFactory();
    }

    public static TransformerFactory newInstance() throws TransformerFactoryConfigurationError {
        return Providers.find(TransformerFactory.class, CopierFactory::new, TransformerFactoryConfigurationError::new);
    }

    public static TransformerFactory newInstance(String className, ClassLoader loader)
            throws TransformerFactoryConfigurationError {
        return Providers.named(TransformerFactory.class, className, loader, TransformerFactoryConfigurationError::new);
    }

    public abstract Transformer newTransformer(Source source) throws TransformerConfigurationException;

    public abstract Transformer newTransformer() throws TransformerConfigurationException;

    public abstract Templates newTemplates(Source source) throws TransformerConfigurationException;

    public abstract Source getAssociatedStylesheet(Source source, String media, String title, String charset)
            throws TransformerConfigurationException;

    public abstract void setURIResolver(URIResolver resolver);

    public abstract URIResolver getURIResolver();

    public abstract void setFeature(String name, boolean value) throws TransformerConfigurationException;

    public abstract boolean getFeature(String name);

    public abstract void setAttribute(String name, Object value);

    public abstract Object getAttribute(String name);

    public abstract void setErrorListener(ErrorListener listener);

    public abstract ErrorListener getErrorListener();
}
