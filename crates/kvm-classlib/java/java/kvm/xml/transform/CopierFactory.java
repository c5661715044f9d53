package java.kvm.xml.transform;

import java.kvm.xml.Locations;
import java.kvm.xml.Settings;
import java.util.Arrays;
import javax.xml.XMLConstants;
import javax.xml.transform.ErrorListener;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.URIResolver;
import javax.xml.transform.dom.DOMResult;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.sax.SAXResult;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TemplatesHandler;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stax.StAXResult;
import javax.xml.transform.stax.StAXSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLFilter;

/** The built-in factory of transformers, which have no stylesheet. */
public final class CopierFactory extends SAXTransformerFactory {
    final Settings settings = new Settings();
    /** Null unless it is set. */
    String indentNumber;
    private Object stylesheetAccess = "";
    private URIResolver resolver;
    private ErrorListener listener = new ErrorListener() {
        public void warning(TransformerException problem) {}

        public void error(TransformerException problem) throws TransformerException {
            throw problem;
        }

        public void fatalError(TransformerException problem) throws TransformerException {
            throw problem;
        }
    };

    public CopierFactory() {
        settings.hasNamespaces = true;
    }

    private static TransformerConfigurationException lacksXslt() {
        return new TransformerConfigurationException("kvm has no XSLT processor: put one, such as Saxon or Xalan, on "
                + "the class path");
    }

    @Override
    public Transformer newTransformer() {
        return new Copier(this);
    }

    @Override
    public TransformerHandler newTransformerHandler() {
        return new CopyingHandler(new Copier(this));
    }

    @Override
    public Transformer newTransformer(Source source) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public Templates newTemplates(Source source) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public Source getAssociatedStylesheet(Source source, String media, String title, String charset)
            throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public TransformerHandler newTransformerHandler(Source source) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public TransformerHandler newTransformerHandler(Templates templates) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public TemplatesHandler newTemplatesHandler() throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public XMLFilter newXMLFilter(Source source) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public XMLFilter newXMLFilter(Templates templates) throws TransformerConfigurationException {
        throw lacksXslt();
    }

    @Override
    public void setURIResolver(URIResolver value) {
        resolver = value;
    }

    @Override
    public URIResolver getURIResolver() {
        return resolver;
    }

    @Override
    public void setErrorListener(ErrorListener value) {
        listener = Locations.given(value, "ErrorListener");
    }

    @Override
    public ErrorListener getErrorListener() {
        return listener;
    }

    @Override
    public void setFeature(String name, boolean value) throws TransformerConfigurationException {
        try {
            settings.setFeature(name, value);
        } catch (SAXException unknown) {
            throw new TransformerConfigurationException("Cannot set the feature '" + name
                    + "' on this TransformerFactory.");
        }
    }

    @Override
    public boolean getFeature(String name) {
        return name.equals(XMLConstants.FEATURE_SECURE_PROCESSING) ? !settings.isOff(name)
                : Arrays.asList(FEATURE, DOMSource.FEATURE, DOMResult.FEATURE, SAXSource.FEATURE, SAXResult.FEATURE,
                StAXSource.FEATURE, StAXResult.FEATURE, StreamSource.FEATURE, StreamResult.FEATURE).contains(name);
    }

    @Override
    public void setAttribute(String name, Object value) {
        try {
            if (name.equals("indent-number")) {
                indentNumber = Integer.valueOf(value.toString()).toString();
            } else if (name.equals(XMLConstants.ACCESS_EXTERNAL_STYLESHEET)) {
                stylesheetAccess = value;
            } else {
                settings.setProperty(name, value);
            }
        } catch (SAXException unknown) {
            throw new IllegalArgumentException("TransformerFactory does not recognise attribute '" + name + "'.");
        }
    }

    @Override
    public Object getAttribute(String name) {
        try {
            return name.equals("indent-number") ? indentNumber : name.equals(XMLConstants.ACCESS_EXTERNAL_STYLESHEET)
                    ? stylesheetAccess : settings.getProperty(name);
        } catch (SAXException unknown) {
            throw new IllegalArgumentException("TransformerFactory does not recognise attribute '" + name + "'.");
        }
    }
}
