package javax.xml.stream;

import java.io.InputStream;
import java.io.Reader;
import java.kvm.xml.Providers;
import java.kvm.xml.stream.InputFactory;
import javax.xml.stream.util.XMLEventAllocator;
import javax.xml.transform.Source;

/** Makes StAX readers. */
public abstract class XMLInputFactory {
    public static final String IS_NAMESPACE_AWARE = "javax.xml.stream.isNamespaceAware";
    public static final String IS_VALIDATING = "javax.xml.stream.isValidating";
    public static final String IS_COALESCING = "javax.xml.stream.isCoalescing";
    public static final String IS_REPLACING_ENTITY_REFERENCES = "javax.xml.stream.isReplacingEntityReferences";
    public static final String IS_SUPPORTING_EXTERNAL_ENTITIES = "javax.xml.stream.isSupportingExternalEntities";
    public static final String SUPPORT_DTD = "javax.xml.stream.supportDTD";
    public static final String REPORTER = "javax.xml.stream.reporter";
    public static final String RESOLVER = "javax.xml.stream.resolver";
    public static final String ALLOCATOR = "javax.xml.stream.allocator";

    protected XMLInputFactory() {}

    public static XMLInputFactory newDefaultFactory() {
        return new InputFactory();
    }

    public static XMLInputFactory newInstance() throws FactoryConfigurationError {
        return newFactory();
    }

    public static XMLInputFactory newFactory() throws FactoryConfigurationError {
        return Providers.find(XMLInputFactory.class, InputFactory::new, FactoryConfigurationError::new);
    }

    public static XMLInputFactory newInstance(String id, ClassLoader loader) throws FactoryConfigurationError {
        return newFactory(id, loader);
    }

    public static XMLInputFactory newFactory(String id, ClassLoader loader) throws FactoryConfigurationError {
        return Providers.find(XMLInputFactory.class, id, loader, null, FactoryConfigurationError::new);
    }

    public abstract XMLStreamReader createXMLStreamReader(Reader reader) throws XMLStreamException;

    public abstract XMLStreamReader createXMLStreamReader(Source source) throws XMLStreamException;

    public abstract XMLStreamReader createXMLStreamReader(InputStream in) throws XMLStreamException;

    public abstract XMLStreamReader createXMLStreamReader(InputStream in, String encoding) throws XMLStreamException;

    public abstract XMLStreamReader createXMLStreamReader(String systemId, InputStream source)
            throws XMLStreamException;

    public abstract XMLStreamReader createXMLStreamReader(String systemId, Reader source) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(Reader reader) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(String systemId, Reader source) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(XMLStreamReader reader) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(Source source) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(InputStream in) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(InputStream in, String encoding) throws XMLStreamException;

    public abstract XMLEventReader createXMLEventReader(String systemId, InputStream source) throws XMLStreamException;

    public abstract XMLStreamReader createFilteredReader(XMLStreamReader reader, StreamFilter filter)
            throws XMLStreamException;

    public abstract XMLEventReader createFilteredReader(XMLEventReader reader, EventFilter filter)
            throws XMLStreamException;

    public abstract XMLResolver getXMLResolver();

    public abstract void setXMLResolver(XMLResolver resolver);

    public abstract XMLReporter getXMLReporter();

    public abstract void setXMLReporter(XMLReporter reporter);

    public abstract void setProperty(String name, Object value) throws IllegalArgumentException;

    public abstract Object getProperty(String name) throws IllegalArgumentException;

    public abstract boolean isPropertySupported(String name);

    public abstract void setEventAllocator(XMLEventAllocator allocator);

    public abstract XMLEventAllocator getEventAllocator();
}
