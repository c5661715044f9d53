package java.kvm.xml.transform;

import java.kvm.xml.Scope;
import java.kvm.xml.stream.EventFactory;
import java.kvm.xml.stream.EventReader;
import java.kvm.xml.stream.EventWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.Characters;
import javax.xml.stream.events.Comment;
import javax.xml.stream.events.Namespace;
import javax.xml.stream.events.ProcessingInstruction;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;
import javax.xml.transform.stax.StAXResult;
import javax.xml.transform.stax.StAXSource;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.LexicalHandler;
import org.xml.sax.helpers.AttributesImpl;

/** Turns the events of SAX into those of StAX, and back. */
final class StaxBridge extends DefaultHandler2 {
    private final XMLEventWriter out;
    private final EventFactory events = new EventFactory();
    private final List<Namespace> namespaces = new ArrayList<>();

    StaxBridge(StAXResult result) {
        out = result.getXMLEventWriter() != null ? result.getXMLEventWriter()
                : new EventWriter(result.getXMLStreamWriter());
    }

    private void add(XMLEvent event) throws SAXException {
        try {
            out.add(event);
            if (event.isEndDocument()) {
                out.flush();
            }
        } catch (XMLStreamException failed) {
            throw new SAXException(failed);
        }
    }

    private static QName name(String uri, String qName) {
        return new QName(uri, qName.substring(qName.indexOf(':') + 1), Scope.prefixOf(qName));
    }

    @Override
    public void startDocument() throws SAXException {
        add(events.createStartDocument());
    }

    @Override
    public void endDocument() throws SAXException {
        add(events.createEndDocument());
    }

    @Override
    public void startPrefixMapping(String prefix, String uri) {
        namespaces.add(events.createNamespace(prefix, uri));
    }

    @Override
    public void startElement(String uri, String localName, String qName, Attributes given) throws SAXException {
        List<Attribute> attributes = new ArrayList<>();
        for (int i = 0; i < given.getLength(); i++) {
            if (Scope.declaredBy(given.getQName(i)) == null) {
                attributes.add(events.createAttribute(name(given.getURI(i), given.getQName(i)), given.getValue(i)));
            }
        }
        add(events.createStartElement(name(uri, qName), attributes.iterator(), namespaces.iterator()));
        namespaces.clear();
    }

    @Override
    public void endElement(String uri, String localName, String qName) throws SAXException {
        add(events.createEndElement(name(uri, qName), null));
    }

    @Override
    public void characters(char[] chars, int start, int length) throws SAXException {
        add(events.createCharacters(new String(chars, start, length)));
    }

    @Override
    public void comment(char[] chars, int start, int length) throws SAXException {
        add(events.createComment(new String(chars, start, length)));
    }

    @Override
    public void processingInstruction(String target, String data) throws SAXException {
        add(events.createProcessingInstruction(target, data));
    }

    /** Reads a document, or the element that the source is at. */
    static void read(StAXSource source, ContentHandler content, LexicalHandler lexical)
            throws SAXException, XMLStreamException {
        XMLEventReader in = source.getXMLEventReader() != null ? source.getXMLEventReader()
                : new EventReader(source.getXMLStreamReader(), null);
        content.startDocument();
        int depth = 0;
        do {
            XMLEvent event = in.nextEvent();
            depth += event.isStartDocument() || event.isStartElement() ? 1
                    : event.isEndDocument() || event.isEndElement() ? -1 : 0;
            report(event, content, lexical);
        } while (depth > 0);
        if (source.getXMLStreamReader() != null && source.getXMLStreamReader().hasNext()) {
            source.getXMLStreamReader().next();
        }
        content.endDocument();
    }

    private static String text(QName name) {
        return Scope.qualified(name.getPrefix(), name.getLocalPart());
    }

    private static void report(XMLEvent event, ContentHandler content, LexicalHandler lexical) throws SAXException {
        if (event.isStartElement()) {
            StartElement start = event.asStartElement();
            for (Iterator<Namespace> each = start.getNamespaces(); each.hasNext();) {
                Namespace namespace = each.next();
                content.startPrefixMapping(namespace.getPrefix(), Objects.toString(namespace.getNamespaceURI(), ""));
            }
            AttributesImpl attributes = new AttributesImpl();
            start.getAttributes().forEachRemaining(each -> attributes.addAttribute(each.getName().getNamespaceURI(),
                    each.getName().getLocalPart(), text(each.getName()), each.getDTDType(), each.getValue()));
            content.startElement(start.getName().getNamespaceURI(), start.getName().getLocalPart(),
                    text(start.getName()), attributes);
        } else if (event.isEndElement()) {
            QName name = event.asEndElement().getName();
            content.endElement(name.getNamespaceURI(), name.getLocalPart(), text(name));
            for (Iterator<Namespace> each = event.asEndElement().getNamespaces(); each.hasNext();) {
                content.endPrefixMapping(each.next().getPrefix());
            }
        } else if (event instanceof Characters) {
            char[] chars = ((Characters) event).getData().toCharArray();
            content.characters(chars, 0, chars.length);
        } else if (event instanceof Comment) {
            char[] chars = ((Comment) event).getText().toCharArray();
            lexical.comment(chars, 0, chars.length);
        } else if (event.isProcessingInstruction()) {
            content.processingInstruction(((ProcessingInstruction) event).getTarget(),
                    ((ProcessingInstruction) event).getData());
        }
    }
}
