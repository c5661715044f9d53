package javax.xml.transform.stax;

import java.kvm.xml.Locations;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.transform.Result;

/** A result that goes to a StAX writer. */
public class StAXResult implements Result {
    public static final String FEATURE = "http://javax.xml.transform.stax.StAXResult/feature";

    private XMLEventWriter events;
    private XMLStreamWriter stream;

    public StAXResult(XMLEventWriter writer) {
        events = Locations.given(writer, "XMLEventWriter");
    }

    public StAXResult(XMLStreamWriter writer) {
        stream = Locations.given(writer, "XMLStreamWriter");
    }

    public XMLEventWriter getXMLEventWriter() {
        return events;
    }

    public XMLStreamWriter getXMLStreamWriter() {
        return stream;
    }

    public void setSystemId(String systemId) {
        throw new UnsupportedOperationException("A StAXResult has no system identifier");
    }

    public String getSystemId() {
        return null;
    }
}
