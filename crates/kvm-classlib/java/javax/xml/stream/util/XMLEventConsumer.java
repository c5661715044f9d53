package javax.xml.stream.util;

import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.XMLEvent;

/** Receives events. */
public interface XMLEventConsumer {
    void add(XMLEvent event) throws XMLStreamException;
}
