package java.kvm.xml.stream;

import java.util.Iterator;
import java.util.Objects;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.Location;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.DTD;
import javax.xml.stream.events.EndDocument;
import javax.xml.stream.events.EndElement;
import javax.xml.stream.events.EntityDeclaration;
import javax.xml.stream.events.EntityReference;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartDocument;
import javax.xml.stream.events.StartElement;

/** The built-in factory of events. */
public final class EventFactory extends XMLEventFactory {
    private Location location;

    public EventFactory() {}

    private <T extends Events.Base> T placed(T event) {
        event.location = location;
        return event;
    }

    private static QName name(String prefix, String uri, String localName) {
        return new QName(uri, localName, Objects.toString(prefix, ""));
    }

    public void setLocation(Location value) {
        location = value;
    }

    public Attribute createAttribute(String prefix, String uri, String localName, String value) {
        return createAttribute(name(prefix, uri, localName), value);
    }

    public Attribute createAttribute(String localName, String value) {
        return createAttribute(new QName(localName), value);
    }

    public Attribute createAttribute(QName name, String value) {
        return placed(new Events.Pair(XMLStreamConstants.ATTRIBUTE, name, value));
    }

    public Namespace createNamespace(String uri) {
        return createNamespace("", uri);
    }

    public Namespace createNamespace(String prefix, String uri) {
        return placed(new Events.Binding(prefix, uri));
    }

    public StartElement createStartElement(QName name, Iterator<? extends Attribute> attributes,
            Iterator<? extends Namespace> namespaces) {
        return placed(new Events.Start(name, attributes, namespaces, null));
    }

    public StartElement createStartElement(String prefix, String uri, String localName) {
        return createStartElement(prefix, uri, localName, null, null);
    }

    public StartElement createStartElement(String prefix, String uri, String localName,
            Iterator<? extends Attribute> attributes, Iterator<? extends Namespace> namespaces) {
        return createStartElement(prefix, uri, localName, attributes, namespaces, null);
    }

    public StartElement createStartElement(String prefix, String uri, String localName,
            Iterator<? extends Attribute> attributes, Iterator<? extends Namespace> namespaces,
            NamespaceContext context) {
        return placed(new Events.Start(name(prefix, uri, localName), attributes, namespaces, context));
    }

    public EndElement createEndElement(QName name, Iterator<? extends Namespace> namespaces) {
        return placed(new Events.End(name, namespaces));
    }

    public EndElement createEndElement(String prefix, String uri, String localName) {
        return createEndElement(prefix, uri, localName, null);
    }

    public EndElement createEndElement(String prefix, String uri, String localName,
            Iterator<? extends Namespace> namespaces) {
        return createEndElement(name(prefix, uri, localName), namespaces);
    }

    public Characters createCharacters(String data) {
        return placed(new Events.Text(XMLStreamConstants.CHARACTERS, data));
    }

    public Characters createCData(String data) {
        return placed(new Events.Text(XMLStreamConstants.CDATA, data));
    }

    public Characters createSpace(String data) {
        return createCharacters(data);
    }

    public Characters createIgnorableSpace(String data) {
        return placed(new Events.Text(XMLStreamConstants.SPACE, data));
    }

    public StartDocument createStartDocument() {
        return createStartDocument(null, null);
    }

    public StartDocument createStartDocument(String encoding) {
        return createStartDocument(encoding, null);
    }

    public StartDocument createStartDocument(String encoding, String version) {
        return placed(new Events.Opening(encoding, version, null));
    }

    public StartDocument createStartDocument(String encoding, String version, boolean standalone) {
        return placed(new Events.Opening(encoding, version, standalone));
    }

    public EndDocument createEndDocument() {
        return placed(new Events.Closing());
    }

    public EntityReference createEntityReference(String name, EntityDeclaration declaration) {
        return placed(new Events.Reference(name, declaration));
    }

    public Comment createComment(String text) {
        return placed(new Events.Remark(text));
    }

    public ProcessingInstruction createProcessingInstruction(String target, String data) {
        return placed(new Events.Instruction(target, data));
    }

    public DTD createDTD(String text) {
        return placed(new Events.Doctype(text));
    }
}
