// no-rom: the factories look for providers
// no-stress: it builds a tree of thousands of elements
// no-hotspot: HotSpot loads external entities unless it is told not to
import java.io.File;
import java.io.FileWriter;
import java.io.Writer;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamReader;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.w3c.dom.Element;
import org.xml.sax.EntityResolver;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;
import probe.Probe;

/** Nothing outside a document is read unless the program asks, and what kvm lacks is refused by name. */
public class External {
    static final String GENERAL = "http://xml.org/sax/features/external-general-entities";

    interface Setting {
        void apply(DocumentBuilderFactory factory) throws Exception;
    }

    static File write(String name, String text) throws Exception {
        try (Writer out = new FileWriter(name)) {
            out.write(text);
        }
        return new File(name);
    }

    static void show(String label, File file, Setting setting, EntityResolver resolver) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            setting.apply(factory);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            builder.setEntityResolver(resolver);
            Element root = builder.parse(file).getDocumentElement();
            System.out.println(label + ": [" + root.getTextContent() + "] [" + root.getAttribute("k") + "]");
        } catch (Exception refused) {
            System.out.println(label + ": " + refused.getMessage());
        }
    }

    public static void main(String[] args) throws Exception {
        write("part.txt", "outside");
        write("rules.dtd", "<!ATTLIST a k CDATA 'usual'><!ENTITY word 'declared'>");
        File entity = write("entity.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM 'part.txt'>]><a>&e;</a>");
        File subset = write("subset.xml", "<!DOCTYPE a SYSTEM 'rules.dtd'><a>plain</a>");
        File needy = write("needy.xml", "<!DOCTYPE a [<!ENTITY % p SYSTEM 'rules.dtd'>%p;]><a>&word;</a>");
        Setting none = factory -> {};
        for (File file : new File[] {entity, subset, needy}) {
            System.out.println(file);
            show("by default", file, none, null);
            show("a resolver that declines", file, none, (publicId, systemId) -> null);
            show("a resolver that supplies", file, none, (publicId, systemId) -> new InputSource(systemId));
            show("files allowed", file, factory -> factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "file"), null);
            show("nothing allowed", file, factory -> factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, ""), null);
        }
        show("turned on", entity, factory -> factory.setFeature(GENERAL, true), null);
        show("turned off", entity, factory -> factory.setFeature(GENERAL, false), (publicId, id) -> new InputSource(id));
        show("no DOCTYPE", subset, factory -> factory.setAttribute("jdk.xml.dtd.support", "deny"), null);
        File deep = write("deep.xml", "<a>".repeat(3000) + "end" + "</a>".repeat(3000));
        show("deep", deep, none, null);
        show("deep, with no limit", deep, factory -> factory.setAttribute("jdk.xml.maxElementDepth", 0), null);
        for (boolean asks : new boolean[] {false, true}) {
            XMLInputFactory factory = XMLInputFactory.newInstance();
            if (asks) {
                factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, true);
            }
            XMLStreamReader in = factory.createXMLStreamReader(new StreamSource(entity));
            in.next();
            in.next();
            System.out.println("cursor: " + Probe.outcome(in::getElementText, false));
            in.close();
        }
        TransformerFactory transformers = TransformerFactory.newInstance();
        Probe.showKind("copy", () -> transformers.newTransformer().transform(new StreamSource(entity), new DOMResult()));
        Probe.show("stylesheet", () -> transformers.newTransformer(new StreamSource(subset)));
        Probe.show("schema", () -> SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI));
        System.setProperty("javax.xml.parsers.DocumentBuilderFactory", "no.such.Factory");
        Probe.show("provider", DocumentBuilderFactory::newInstance);
    }
}
