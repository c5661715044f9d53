package java.kvm.xml.stream;

import java.util.Iterator;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.DTD;
import javax.xml.stream.events.EntityReference;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartDocument;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;

/** Writes events through a stream writer. */
public final class EventWriter implements XMLEventWriter, XMLStreamConstants {
    private final XMLStreamWriter out;

    public EventWriter(XMLStreamWriter out) {
        this.out = out;
    }

    public void add(XMLEventReader reader) throws XMLStreamException {
        while (reader.hasNext()) {
            add(reader.nextEvent());
        }
    }

    public void add(XMLEvent event) throws XMLStreamException {
        switch (event.getEventType()) {
            case START_DOCUMENT: declare((StartDocument) event); break;
            case END_DOCUMENT: out.writeEndDocument(); break;
            case START_ELEMENT: start(event.asStartElement()); break;
            case END_ELEMENT: out.writeEndElement(); break;
            case NAMESPACE: out.writeNamespace(((Namespace) event).getPrefix(),
                    ((Namespace) event).getNamespaceURI()); break;
            case ATTRIBUTE:
                QName name = ((Attribute) event).getName();
                out.writeAttribute(name.getPrefix(), name.getNamespaceURI(), name.getLocalPart(),
                        ((Attribute) event).getValue());
                break;
            case CHARACTERS: case SPACE: case CDATA: text((Characters) event); break;
            case COMMENT: out.writeComment(((Comment) event).getText()); break;
            case PROCESSING_INSTRUCTION:
                ProcessingInstruction instruction = (ProcessingInstruction) event;
                out.writeProcessingInstruction(instruction.getTarget(), instruction.getData());
                break;
            case DTD: out.writeDTD(((DTD) event).getDocumentTypeDeclaration()); break;
            case ENTITY_REFERENCE: out.writeEntityRef(((EntityReference) event).getName()); break;
            default: throw new XMLStreamException("A declaration cannot be written outside a DTD: " + event);
        }
    }

    private void declare(StartDocument start) throws XMLStreamException {
        String standalone = !start.standaloneSet() ? null : start.isStandalone() ? "yes" : "no";
        if (out instanceof CursorWriter) {
            ((CursorWriter) out).declaration(start.getCharacterEncodingScheme(), start.getVersion(), standalone);
        } else {
            out.writeStartDocument(start.getCharacterEncodingScheme(), start.getVersion());
        }
    }

    private void start(StartElement start) throws XMLStreamException {
        out.writeStartElement(start.getName().getPrefix(), start.getName().getLocalPart(),
                start.getName().getNamespaceURI());
        for (Iterator<Namespace> each = start.getNamespaces(); each.hasNext();) {
            add(each.next());
        }
        for (Iterator<Attribute> each = start.getAttributes(); each.hasNext();) {
            add(each.next());
        }
    }

    private void text(Characters text) throws XMLStreamException {
        if (text.isCData()) {
            out.writeCData(text.getData());
        } else {
            out.writeCharacters(text.getData());
        }
    }

    public void flush() throws XMLStreamException {
        out.flush();
    }

    public void close() throws XMLStreamException {
        out.close();
    }

    public String getPrefix(String uri) throws XMLStreamException {
        return out.getPrefix(uri);
    }

    public void setPrefix(String prefix, String uri) throws XMLStreamException {
        out.setPrefix(prefix, uri);
    }

    public void setDefaultNamespace(String uri) throws XMLStreamException {
        out.setDefaultNamespace(uri);
    }

    public void setNamespaceContext(NamespaceContext context) throws XMLStreamException {
        out.setNamespaceContext(context);
    }

    public NamespaceContext getNamespaceContext() {
        return out.getNamespaceContext();
    }
}
