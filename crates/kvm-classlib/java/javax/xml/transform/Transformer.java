package javax.xml.transform;

import java.kvm.xml.Providers;
import java.util.Properties;

/** Turns a source into a result. */
public abstract class Transformer {
    protected Transformer() {}

    public void reset() {
        throw Providers.lacks(this, "reset");
    }

    public abstract void transform(Source source, Result result) throws TransformerException;

    public abstract void setParameter(String name, Object value);

    public abstract Object getParameter(String name);

    public abstract void clearParameters();

    public abstract void setURIResolver(URIResolver resolver);

    public abstract URIResolver getURIResolver();

    public abstract void setOutputProperties(Properties properties);

    public abstract Properties getOutputProperties();

    public abstract void setOutputProperty(String name, String value) throws IllegalArgumentException;

    public abstract String getOutputProperty(String name) throws IllegalArgumentException;

    public abstract void setErrorListener(ErrorListener listener) throws IllegalArgumentException;

    public abstract ErrorListener getErrorListener();
}
