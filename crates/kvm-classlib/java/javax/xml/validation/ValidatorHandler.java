package javax.xml.validation;

import java.kvm.xml.Providers;
import org.w3c.dom.ls.LSResourceResolver;
import org.xml.sax.ContentHandler;
import org.xml.sax.ErrorHandler;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;

/** Checks events against a schema, and passes them on. */
public abstract class ValidatorHandler implements ContentHandler {
    protected ValidatorHandler() {}

    public boolean getFeature(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public Object getProperty(String name) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public void setProperty(String name, Object value) throws SAXNotRecognizedException, SAXNotSupportedException {
        throw Providers.unknown(name);
    }

    public abstract void setContentHandler(ContentHandler handler);

    public abstract ContentHandler getContentHandler();

    public abstract void setErrorHandler(ErrorHandler handler);

    public abstract ErrorHandler getErrorHandler();

    public abstract void setResourceResolver(LSResourceResolver resolver);

    public abstract LSResourceResolver getResourceResolver();

    public abstract TypeInfoProvider getTypeInfoProvider();
}
