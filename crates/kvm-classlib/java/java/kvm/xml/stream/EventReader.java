package java.kvm.xml.stream;

import java.util.NoSuchElementException;
import java.util.Objects;
import javax.xml.stream.EventFilter;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.EntityDeclaration;
import javax.xml.stream.events.EntityReference;
import javax.xml.stream.events.XMLEvent;
import javax.xml.stream.util.XMLEventAllocator;

/** Gives the events of a cursor, or those of another reader that a filter accepts. */
public final class EventReader implements XMLEventReader {
    /** One of these two is null. */
    private final XMLStreamReader cursor;
    private final XMLEventReader unfiltered;
    private XMLEventAllocator allocator;
    private EventFilter filter;
    private boolean hasStarted;
    private XMLEvent peeked;
    private XMLEvent last;

    /** The allocator may be null. */
    public EventReader(XMLStreamReader cursor, XMLEventAllocator allocator) {
        this.cursor = cursor;
        this.allocator = allocator != null ? allocator.newInstance() : new Allocator();
        unfiltered = null;
    }

    EventReader(EventFilter filter, XMLEventReader unfiltered) {
        this.unfiltered = unfiltered;
        this.filter = filter;
        cursor = null;
    }

    public XMLEvent peek() throws XMLStreamException {
        if (peeked == null && cursor != null && (!hasStarted || cursor.hasNext())) {
            if (hasStarted) {
                cursor.next();
            }
            hasStarted = true;
            peeked = allocator.allocate(cursor);
        }
        while (peeked == null && unfiltered != null && unfiltered.hasNext()) {
            XMLEvent event = unfiltered.nextEvent();
            peeked = filter.accept(event) ? event : null;
        }
        return peeked;
    }

    public XMLEvent nextEvent() throws XMLStreamException {
        if (peek() == null) {
            throw new NoSuchElementException();
        }
        last = peeked;
        peeked = null;
        return last;
    }

    /** Where it cannot tell, the next event is an exception. */
    public boolean hasNext() {
        try {
            return cursor != null ? peeked != null || !hasStarted || cursor.hasNext() : peek() != null;
        } catch (XMLStreamException failed) {
            return true;
        }
    }

    public Object next() {
        try {
            return nextEvent();
        } catch (XMLStreamException failed) {
            throw new NoSuchElementException(failed.getMessage(), failed);
        }
    }

    public String getElementText() throws XMLStreamException {
        if (last == null || !last.isStartElement()) {
            throw new XMLStreamException("parser must be on START_ELEMENT to read next text");
        }
        StringBuilder text = new StringBuilder();
        while (!nextEvent().isEndElement()) {
            if (last.isStartElement()) {
                throw new XMLStreamException("elementGetText() function expects text only elment but START_ELEMENT "
                        + "was encountered.", last.getLocation());
            }
            EntityDeclaration entity = last.isEntityReference() ? ((EntityReference) last).getDeclaration() : null;
            text.append(last instanceof Characters ? last.asCharacters().getData() : entity == null ? ""
                    : Objects.toString(entity.getReplacementText(), ""));
        }
        return text.toString();
    }

    public XMLEvent nextTag() throws XMLStreamException {
        while (!nextEvent().isStartElement() && !last.isEndElement()) {
            boolean isIdle = last instanceof Characters ? last.asCharacters().isWhiteSpace()
                    : last instanceof Comment || last.isProcessingInstruction() || last.isStartDocument();
            if (!isIdle) {
                throw new XMLStreamException("found: " + Cursor.nameOf(last.getEventType())
                        + ", expected START_ELEMENT or END_ELEMENT", last.getLocation());
            }
        }
        return last;
    }

    public Object getProperty(String name) {
        return cursor != null ? cursor.getProperty(name) : unfiltered.getProperty(name);
    }

    public void close() throws XMLStreamException {
        if (cursor != null) {
            cursor.close();
        } else {
            unfiltered.close();
        }
    }
}
