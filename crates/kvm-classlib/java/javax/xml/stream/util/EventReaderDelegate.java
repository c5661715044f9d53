package javax.xml.stream.util;

import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.XMLEvent;

/** A reader of events that passes each call to another. */
public class EventReaderDelegate implements XMLEventReader {
    private XMLEventReader parent;

    public EventReaderDelegate() {}

    public EventReaderDelegate(XMLEventReader parent) {
        this.parent = parent;
    }

    public XMLEventReader getParent() {
        return parent;
    }

    public void setParent(XMLEventReader parent) {
        this.parent = parent;
    }

    public XMLEvent nextEvent() throws XMLStreamException {
        return parent.nextEvent();
    }

    public boolean hasNext() {
        return parent.hasNext();
    }

    public XMLEvent peek() throws XMLStreamException {
        return parent.peek();
    }

    public String getElementText() throws XMLStreamException {
        return parent.getElementText();
    }

    public XMLEvent nextTag() throws XMLStreamException {
        return parent.nextTag();
    }

    public Object getProperty(String name) throws IllegalArgumentException {
        return parent.getProperty(name);
    }

    public void close() throws XMLStreamException {
        parent.close();
    }

    public Object next() {
        return parent.next();
    }

    @Override
    public void remove() {
        parent.remove();
    }
}
