package javax.xml.transform.stax;

import java.kvm.xml.Locations;
import javax.xml.stream.Location;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.XMLEvent;
import javax.xml.transform.Source;

/** A source that a StAX reader gives, from the start of a document or an element. */
public class StAXSource implements Source {
    public static final String FEATURE = "http://javax.xml.transform.stax.StAXSource/feature";

    private XMLEventReader events;
    private XMLStreamReader stream;
    private final String systemId;

    public StAXSource(XMLEventReader reader) throws XMLStreamException {
        events = Locations.given(reader, "XMLEventReader");
        XMLEvent first = reader.peek();
        systemId = start(first.getEventType(), first.getLocation());
    }

    public StAXSource(XMLStreamReader reader) {
        stream = Locations.given(reader, "XMLStreamReader");
        systemId = start(reader.getEventType(), reader.getLocation());
    }

    private static String start(int type, Location location) {
        if (type != XMLStreamConstants.START_DOCUMENT && type != XMLStreamConstants.START_ELEMENT) {
            throw new IllegalStateException("The reader is at the start of neither a document nor an element");
        }
        return location == null ? null : location.getSystemId();
    }

    public XMLEventReader getXMLEventReader() {
        return events;
    }

    public XMLStreamReader getXMLStreamReader() {
        return stream;
    }

    public String getSystemId() {
        return systemId;
    }

    public void setSystemId(String systemId) {
        throw new UnsupportedOperationException("A StAXSource has the system identifier of its reader");
    }

    @Override
    public boolean isEmpty() {
        return false;
    }
}
