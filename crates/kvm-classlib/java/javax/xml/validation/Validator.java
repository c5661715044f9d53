package javax.xml.validation;

import java.io.IOException;
import java.kvm.xml.Providers;
import javax.xml.transform.Result;
import javax.xml.transform.Source;
import org.w3c.dom.ls.LSResourceResolver;
import org.xml.sax.ErrorHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;

/** Checks documents against a schema. */
public abstract class Validator {
    protected Validator() {}

    public void validate(Source source) throws SAXException, IOException {
        validate(source, null);
    }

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

    public abstract void reset();

    public abstract void validate(Source source, Result result) throws SAXException, IOException;

    public abstract void setErrorHandler(ErrorHandler handler);

    public abstract ErrorHandler getErrorHandler();

    public abstract void setResourceResolver(LSResourceResolver resolver);

    public abstract LSResourceResolver getResourceResolver();
}
