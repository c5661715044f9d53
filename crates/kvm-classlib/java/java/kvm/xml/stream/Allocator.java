package java.kvm.xml.stream;

import java.kvm.xml.DeclaredEntity;
import java.kvm.xml.PullParser;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.DTD;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.XMLEvent;
import javax.xml.stream.util.XMLEventAllocator;
import javax.xml.stream.util.XMLEventConsumer;

/** Makes an event of what a cursor is at. */
final class Allocator implements XMLEventAllocator, XMLStreamConstants {
    public XMLEventAllocator newInstance() {
        return this;
    }

    public void allocate(XMLStreamReader reader, XMLEventConsumer consumer) throws XMLStreamException {
        consumer.add(allocate(reader));
    }

    public XMLEvent allocate(XMLStreamReader reader) {
        Events.Base event = eventOf(reader);
        event.location = reader.getLocation();
        return event;
    }

    private static Events.Base eventOf(XMLStreamReader reader) {
        PullParser parser = reader instanceof Cursor ? ((Cursor) reader).parser : null;
        switch (reader.getEventType()) {
            case START_ELEMENT: return new Events.Start(reader.getName(), attributes(reader), namespaces(reader),
                    reader.getNamespaceContext());
            case END_ELEMENT: return new Events.End(reader.getName(), namespaces(reader));
            case COMMENT: return new Events.Remark(reader.getText());
            case PROCESSING_INSTRUCTION: return new Events.Instruction(reader.getPITarget(), reader.getPIData());
            case END_DOCUMENT: return new Events.Closing();
            case START_DOCUMENT:
                Events.Opening opening = new Events.Opening(reader.getCharacterEncodingScheme(), reader.getVersion(),
                        reader.standaloneSet() ? (Boolean) reader.isStandalone() : null);
                opening.systemId = Objects.toString(reader.getLocation().getSystemId(), "");
                return opening;
            case ENTITY_REFERENCE:
                DeclaredEntity entity = parser == null ? null : parser.entity(reader.getLocalName());
                return new Events.Reference(reader.getLocalName(), entity == null ? null
                        : new Events.Declaration(ENTITY_DECLARATION, entity));
            case DTD:
                Events.Doctype doctype = new Events.Doctype(reader.getText());
                if (parser != null) {
                    parser.entities().forEach(each ->
                            doctype.entities.add(new Events.Declaration(ENTITY_DECLARATION, each)));
                    parser.notations().forEach(each ->
                            doctype.notations.add(new Events.Declaration(NOTATION_DECLARATION, each)));
                }
                return doctype;
            default: return new Events.Text(reader.getEventType(), reader.getText());
        }
    }

    private static Iterator<Attribute> attributes(XMLStreamReader reader) {
        List<Attribute> all = new ArrayList<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            Events.Pair attribute = new Events.Pair(ATTRIBUTE, reader.getAttributeName(i), reader.getAttributeValue(i));
            attribute.type = reader.getAttributeType(i);
            attribute.isSpecified = reader.isAttributeSpecified(i);
            all.add(attribute);
        }
        return all.iterator();
    }

    private static Iterator<Namespace> namespaces(XMLStreamReader reader) {
        List<Namespace> all = new ArrayList<>();
        for (int i = 0; i < reader.getNamespaceCount(); i++) {
            all.add(new Events.Binding(reader.getNamespacePrefix(i), reader.getNamespaceURI(i)));
        }
        return all.iterator();
    }
}
