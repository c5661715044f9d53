package java.kvm.xml.stream;

import java.io.InputStream;
import java.io.Reader;
import java.kvm.xml.Handlers;
import java.kvm.xml.Settings;
import java.util.HashMap;
import javax.xml.XMLConstants;
import javax.xml.stream.EventFilter;
import javax.xml.stream.StreamFilter;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLReporter;
import javax.xml.stream.XMLResolver;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import javax.xml.stream.util.XMLEventAllocator;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/** The built-in factory of StAX readers. */
public final class InputFactory extends XMLInputFactory {
    static final String REPORTS_SECTIONS = "http://java.sun.com/xml/stream/properties/report-cdata-event";
    private static final String IGNORES_EXTERNAL_DTD = "http://java.sun.com/xml/stream/properties/ignore-external-dtd";

    private final HashMap<String, Object> values = new HashMap<>();
    private final Settings settings = new Settings();

    public InputFactory() {
        for (String name : new String[] {IS_NAMESPACE_AWARE, IS_REPLACING_ENTITY_REFERENCES, SUPPORT_DTD}) {
            values.put(name, true);
        }
        for (String name : new String[] {IS_VALIDATING, IS_COALESCING, IS_SUPPORTING_EXTERNAL_ENTITIES,
                REPORTS_SECTIONS, IGNORES_EXTERNAL_DTD, XMLConstants.USE_CATALOG}) {
            values.put(name, false);
        }
        for (String name : new String[] {REPORTER, RESOLVER, ALLOCATOR}) {
            values.put(name, null);
        }
    }

    boolean isOn(String name) {
        return Boolean.parseBoolean(String.valueOf(values.get(name)));
    }

    Settings settings() {
        Settings copy = settings.copy();
        copy.hasNamespaces = isOn(IS_NAMESPACE_AWARE);
        copy.ignoresDtd = !isOn(SUPPORT_DTD);
        return copy;
    }

    Handlers handlers() {
        Handlers handlers = new Handlers();
        XMLResolver resolver = getXMLResolver();
        handlers.resolver = resolver == null ? null : new DefaultHandler2() {
            @Override
            public InputSource resolveEntity(String name, String publicId, String base, String systemId)
                    throws SAXException {
                try {
                    Object found = resolver.resolveEntity(publicId, systemId, base, null);
                    if (found != null && !(found instanceof InputStream)) {
                        throw new SAXException("kvm takes an entity from a resolver only as an InputStream");
                    }
                    return found == null ? null : new InputSource((InputStream) found);
                } catch (XMLStreamException failed) {
                    throw new SAXException(failed);
                }
            }
        };
        return handlers;
    }

    public boolean isPropertySupported(String name) {
        return name != null && (values.containsKey(name) || Settings.hasProperty(name));
    }

    public void setProperty(String name, Object value) {
        try {
            if (!values.containsKey(name)) {
                settings.setProperty(String.valueOf(name), value);
                return;
            }
            if (name.equals(IS_VALIDATING) && Boolean.TRUE.equals(value)) {
                throw new IllegalArgumentException("true value of isValidating not supported");
            }
            values.put(name, value);
            if (name.equals(IS_SUPPORTING_EXTERNAL_ENTITIES)) {
                settings.setFeature(Settings.SAX + "external-general-entities", isOn(name));
                settings.setFeature(Settings.SAX + "external-parameter-entities", isOn(name));
            }
            if (name.equals(IGNORES_EXTERNAL_DTD)) {
                settings.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", !isOn(name));
            }
        } catch (SAXException unknown) {
            throw new IllegalArgumentException("Property " + name + " is not supported");
        }
    }

    public Object getProperty(String name) {
        try {
            return values.containsKey(name) ? values.get(name) : settings.getProperty(String.valueOf(name));
        } catch (SAXException unknown) {
            throw new IllegalArgumentException("Property " + name + " is not supported");
        }
    }

    public XMLResolver getXMLResolver() {
        return (XMLResolver) values.get(RESOLVER);
    }

    public void setXMLResolver(XMLResolver resolver) {
        values.put(RESOLVER, resolver);
    }

    public XMLReporter getXMLReporter() {
        return (XMLReporter) values.get(REPORTER);
    }

    public void setXMLReporter(XMLReporter reporter) {
        values.put(REPORTER, reporter);
    }

    public XMLEventAllocator getEventAllocator() {
        return (XMLEventAllocator) values.get(ALLOCATOR);
    }

    public void setEventAllocator(XMLEventAllocator allocator) {
        values.put(ALLOCATOR, allocator);
    }

    public XMLStreamReader createXMLStreamReader(Reader reader) throws XMLStreamException {
        return createXMLStreamReader(null, reader);
    }

    public XMLStreamReader createXMLStreamReader(InputStream in) throws XMLStreamException {
        return createXMLStreamReader(null, in);
    }

    public XMLStreamReader createXMLStreamReader(String systemId, InputStream in) throws XMLStreamException {
        return createXMLStreamReader(new StreamSource(in, systemId));
    }

    public XMLStreamReader createXMLStreamReader(String systemId, Reader reader) throws XMLStreamException {
        return createXMLStreamReader(new StreamSource(reader, systemId));
    }

    public XMLStreamReader createXMLStreamReader(InputStream in, String encoding) throws XMLStreamException {
        InputSource source = new InputSource(in);
        source.setEncoding(encoding);
        return new Cursor(source, this);
    }

    public XMLStreamReader createXMLStreamReader(Source source) throws XMLStreamException {
        if (!(source instanceof StreamSource)) {
            throw new UnsupportedOperationException("Cannot create XMLStreamReader or XMLEventReader from a "
                    + source.getClass().getName());
        }
        return new Cursor(SAXSource.sourceToInputSource(source), this);
    }

    public XMLEventReader createXMLEventReader(XMLStreamReader reader) {
        return new EventReader(reader, getEventAllocator());
    }

    public XMLEventReader createXMLEventReader(Reader reader) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(reader));
    }

    public XMLEventReader createXMLEventReader(String systemId, Reader reader) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(systemId, reader));
    }

    public XMLEventReader createXMLEventReader(Source source) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(source));
    }

    public XMLEventReader createXMLEventReader(InputStream in) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(in));
    }

    public XMLEventReader createXMLEventReader(InputStream in, String encoding) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(in, encoding));
    }

    public XMLEventReader createXMLEventReader(String systemId, InputStream in) throws XMLStreamException {
        return createXMLEventReader(createXMLStreamReader(systemId, in));
    }

    public XMLEventReader createFilteredReader(XMLEventReader reader, EventFilter filter) {
        return new EventReader(filter, reader);
    }

    public XMLStreamReader createFilteredReader(XMLStreamReader reader, StreamFilter filter) throws XMLStreamException {
        return new Filtered(reader, filter);
    }

    private static final class Filtered extends StreamReaderDelegate {
        private final StreamFilter filter;
        /** Whether {@link #hasNext} has moved on already. It must, to know. */
        private boolean isAhead;

        Filtered(XMLStreamReader reader, StreamFilter filter) throws XMLStreamException {
            super(reader);
            this.filter = filter;
            if (!filter.accept(reader)) {
                hasNext();
                isAhead = false;
            }
        }

        @Override
        public boolean hasNext() throws XMLStreamException {
            while (!isAhead && getParent().hasNext()) {
                getParent().next();
                isAhead = filter.accept(getParent());
            }
            return isAhead;
        }

        @Override
        public int next() throws XMLStreamException {
            if (!hasNext()) {
                throw new IllegalStateException("The stream reader has reached the end of the document");
            }
            isAhead = false;
            return getEventType();
        }
    }
}
