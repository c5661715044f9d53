// no-rom: the factories look for providers
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.io.StringWriter;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.stream.events.XMLEvent;
import probe.Probe;

/** StAX's readers and writers. */
public class Cursors {
    static final String SAMPLE = "<?xml version='1.0' encoding='UTF-8'?><!DOCTYPE r [<!ENTITY e 'E'>]>\n<!--c-->"
            + "<r xmlns='d' xmlns:p='u' p:a='1'>\n<b k='&lt;'>x&amp;<![CDATA[y]]>&e;</b><?go on?><p:c xmlns=''/></r>";

    static XMLStreamReader open(String text, String property, boolean value) throws Exception {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(property, value);
        return factory.createXMLStreamReader(new StringReader(text));
    }

    static String describe(XMLStreamReader in) throws Exception {
        StringBuilder log = new StringBuilder(in.getVersion() + in.getCharacterEncodingScheme() + in.standaloneSet());
        while (in.hasNext()) {
            log.append(" | " + in.next() + " " + (in.hasText() ? in.getText() : ""));
            if (in.hasName()) {
                log.append(in.getName() + " " + in.getPrefix() + " " + in.getNamespaceURI() + " " + in.getNamespaceURI("p"));
                for (int i = 0; i < in.getNamespaceCount(); i++) {
                    log.append(" " + in.getNamespacePrefix(i) + "=" + in.getNamespaceURI(i));
                }
            }
            for (int i = 0; in.isStartElement() && i < in.getAttributeCount(); i++) {
                log.append(" @" + in.getAttributeName(i) + in.getAttributeNamespace(i) + in.getAttributeValue(i)
                        + in.getAttributeValue(null, "a"));
            }
        }
        return log.toString();
    }

    static String write(boolean repairs) throws Exception {
        XMLOutputFactory factory = XMLOutputFactory.newInstance();
        factory.setProperty(XMLOutputFactory.IS_REPAIRING_NAMESPACES, repairs);
        StringWriter text = new StringWriter();
        XMLStreamWriter out = factory.createXMLStreamWriter(text);
        out.writeStartDocument("UTF-8", "1.0");
        out.setPrefix("p", "u");
        out.writeStartElement("u", "r");
        out.writeNamespace("p", "u");
        out.writeAttribute("k", "\"<&>\n");
        out.writeEmptyElement("q", "e", "v");
        out.writeAttribute("u", "a", "1");
        out.writeStartElement("plain");
        out.writeEndElement();
        out.writeStartElement("", "d", "w");
        out.writeCharacters("a<b>&\"");
        out.writeCData("c");
        out.writeComment("d");
        out.writeProcessingInstruction("e", "f");
        out.writeEntityRef("g");
        out.writeEndDocument();
        out.close();
        return text.toString();
    }

    public static void main(String[] args) throws Exception {
        Probe.show("plain", () -> describe(open(SAMPLE, XMLInputFactory.IS_COALESCING, false)));
        Probe.show("coalescing", () -> describe(open(SAMPLE, XMLInputFactory.IS_COALESCING, true)));
        Probe.show("references", () -> describe(open(SAMPLE, XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false)));
        Probe.showKind("no DTD", () -> describe(open(SAMPLE, XMLInputFactory.SUPPORT_DTD, false)));
        Probe.show("ill formed", () -> describe(open("<a>\n<b></a>", XMLInputFactory.IS_COALESCING, false)));
        XMLStreamReader in = open("<a> <b>one<!--c-->two</b> text</a>", XMLInputFactory.IS_COALESCING, false);
        Probe.show("tags", () -> in.nextTag() + " " + in.nextTag() + in.getElementText() + in.getLocalName());
        Probe.showKind("no attributes", in::getAttributeCount);
        Probe.showKind("no tag", in::nextTag);
        Probe.show("written", () -> write(false));
        Probe.show("repaired", () -> write(true));
        StringWriter text = new StringWriter();
        XMLEventWriter out = XMLOutputFactory.newInstance().createXMLEventWriter(text);
        XMLEventReader events = XMLInputFactory.newInstance().createXMLEventReader(new ByteArrayInputStream(SAMPLE.getBytes()));
        while (events.hasNext()) {
            XMLEvent event = events.nextEvent();
            out.add(event);
            Probe.show("event", () -> event.getEventType() + " "
                    + (event.isStartElement() ? event.asStartElement().getNamespaceURI("p") : event));
        }
        out.close();
        Probe.show("copied", () -> text);
    }
}
