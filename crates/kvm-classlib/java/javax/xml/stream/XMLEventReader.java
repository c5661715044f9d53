package javax.xml.stream;

import java.util.Iterator;
import javax.xml.stream.events.XMLEvent;

/** Reads a document as a series of objects. */
public interface XMLEventReader extends Iterator<Object> {
    XMLEvent nextEvent() throws XMLStreamException;

    boolean hasNext();

    XMLEvent peek() throws XMLStreamException;

    String getElementText() throws XMLStreamException;

    XMLEvent nextTag() throws XMLStreamException;

    Object getProperty(String name) throws IllegalArgumentException;

    void close() throws XMLStreamException;
}
