package javax.xml.stream;

import java.io.OutputStream;
import java.io.Writer;
import java.kvm.xml.Providers;
import java.kvm.xml.stream.OutputFactory;
import javax.xml.transform.Result;

/** Makes StAX writers. */
public abstract class XMLOutputFactory {
    public static final String IS_REPAIRING_NAMESPACES = "javax.xml.stream.isRepairingNamespaces";

    protected XMLOutputFactory() {}

    public static XMLOutputFactory newDefaultFactory() {
        return new OutputFactory();
    }

    public static XMLOutputFactory newInstance() throws FactoryConfigurationError {
        return newFactory();
    }

    public static XMLOutputFactory newFactory() throws FactoryConfigurationError {
        return Providers.find(XMLOutputFactory.class, OutputFactory::new, FactoryConfigurationError::new);
    }

    /** It gives an input factory, by a mistake that the specification keeps. */
    public static XMLInputFactory newInstance(String id, ClassLoader loader) throws FactoryConfigurationError {
        return XMLInputFactory.newFactory(id, loader);
    }

    public static XMLOutputFactory newFactory(String id, ClassLoader loader) throws FactoryConfigurationError {
        return Providers.find(XMLOutputFactory.class, id, loader, null, FactoryConfigurationError::new);
    }

    public abstract XMLStreamWriter createXMLStreamWriter(Writer writer) throws XMLStreamException;

    public abstract XMLStreamWriter createXMLStreamWriter(OutputStream out) throws XMLStreamException;

    public abstract XMLStreamWriter createXMLStreamWriter(OutputStream out, String encoding) throws XMLStreamException;

    public abstract XMLStreamWriter createXMLStreamWriter(Result result) throws XMLStreamException;

    public abstract XMLEventWriter createXMLEventWriter(Result result) throws XMLStreamException;

    public abstract XMLEventWriter createXMLEventWriter(OutputStream out) throws XMLStreamException;

    public abstract XMLEventWriter createXMLEventWriter(OutputStream out, String encoding) throws XMLStreamException;

    public abstract XMLEventWriter createXMLEventWriter(Writer writer) throws XMLStreamException;

    public abstract void setProperty(String name, Object value) throws IllegalArgumentException;

    public abstract Object getProperty(String name) throws IllegalArgumentException;

    public abstract boolean isPropertySupported(String name);
}
