// no-rom: the factories look for providers
// no-stress: it writes some hundreds of documents
// unix-only: indented output ends its lines as the system does
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.StringReader;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.transform.Source;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMResult;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stax.StAXSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.bootstrap.DOMImplementationRegistry;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSSerializer;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.AttributesImpl;
import probe.Probe;
import probe.Trials;

/** The identity transformation and LSSerializer. */
public class Copying {
    static final String SAMPLE = "<?p q?><!--c--><a z='1&#10;&#9;&quot;&lt;>\u00E9' xmlns:p='u' b='2' xmlns='d'>"
            + "<b>t&amp;&#13;>\"\u00E9\u20AC\u0085</b><p:c p:x='1'/><i><![CDATA[<c>]]></i></a><!--z-->";
    static final String PAGE = "<html><head><title>t</title><script>a&lt;b</script></head><body><p>\u00E9<b>x</b><br/>"
            + "<input checked='checked' d='&lt;&amp;'/><a href='\u00E9 b'>l</a></p><div><hr/></div></body></html>";

    static Source stream(String text) {
        return new StreamSource(new StringReader(text));
    }

    static Document tree(String text) throws Exception {
        return DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().parse(new InputSource(new StringReader(text)));
    }

    static String copy(Source source, String... properties) throws Exception {
        Transformer transformer = TransformerFactory.newDefaultInstance().newTransformer();
        for (int i = 0; i < properties.length; i += 2) {
            transformer.setOutputProperty(properties[i], properties[i + 1]);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        transformer.transform(source, new StreamResult(bytes));
        return bytes.toString("ISO-8859-1");
    }

    static String element(int depth) {
        StringBuilder text = new StringBuilder(Trials.oneOf("<e>", "<e>", "<e k='v'>", "<e xmlns='u'>"));
        for (int count = Trials.below(4); count > 0; count--) {
            text.append(depth > 0 && Trials.below(2) == 0 ? element(depth - 1) : Trials.oneOf("t", "\n  ", "<!--c-->", "<?p?>"));
        }
        return text + "</e>";
    }

    public static void main(String[] args) throws Exception {
        for (String[] properties : new String[][] {{}, {"indent", "yes"}, {"method", "text"}, {"encoding", "ISO-8859-1"},
            {"omit-xml-declaration", "yes", "indent", "yes", "{http://xml.apache.org/xslt}indent-amount", "2"},
            {"standalone", "yes", "doctype-system", "s", "doctype-public", "p", "cdata-section-elements", "{d}i"}}) {
            Probe.show("stream", () -> copy(stream(SAMPLE), properties));
            Probe.show("tree", () -> copy(new DOMSource(tree(SAMPLE)), properties));
        }
        Probe.show("part", () -> copy(new DOMSource(tree(SAMPLE).getElementsByTagName("p:c").item(0))));
        Probe.show("doctype", () -> copy(stream("<!DOCTYPE a [<!ENTITY e 'v'>]><a>&e;</a>")));
        Probe.show("own encoding", () -> copy(new DOMSource(tree("<?xml version='1.0' encoding='ISO-8859-1'?><a>\u00E9</a>")),
                "encoding", "UTF-8"));
        XMLReader reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
        reader.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
        Probe.show("own reader", () -> copy(new SAXSource(reader,
                new InputSource(new StringReader("<!DOCTYPE a PUBLIC 'p' 'urn:s'><a k='1' xmlns='u' xmlns:p='v'/>")))));
        Probe.show("cursor", () -> copy(new StAXSource(XMLInputFactory.newInstance().createXMLStreamReader(
                new StringReader("<a xmlns='u' b='1'>t<c/></a>")))));
        Probe.show("page", () -> copy(stream(PAGE)));
        Probe.show("flat page", () -> copy(new DOMSource(tree(PAGE)), "method", "html", "indent", "no"));
        Probe.show("unknown property", () -> copy(stream("<a/>"), "colour", "red"));
        Trials.run("layout", 150, () -> copy(new DOMSource(tree(element(3))), "indent", "yes"));
        made();
        handler();
        DOMResult result = new DOMResult();
        TransformerFactory.newInstance().newTransformer().transform(stream("<p:a xmlns:p='u' k='1'>t<!--c--></p:a>"), result);
        File file = new File("with space.xml");
        TransformerFactory.newInstance().newTransformer().transform(new DOMSource(result.getNode()), new StreamResult(file));
        Probe.show("file", () -> copy(new StreamSource(file)) + copy(new StreamSource("with space.xml")));
    }

    static void made() throws Exception {
        Document document = tree("<r/>");
        Element outer = document.createElementNS("u", "p:e");
        outer.setAttributeNS("v", "k", "1");
        outer.setAttributeNS("w", "q:m", "2");
        Element inner = document.createElementNS("d", "f");
        document.getDocumentElement().appendChild(outer).appendChild(inner).appendChild(document.createElement("plain"));
        inner.appendChild(document.createElementNS(null, "none")).appendChild(document.createCDATASection("a]]>b"));
        Probe.show("undeclared", () -> copy(new DOMSource(document)));
        var ls = (DOMImplementationLS) DOMImplementationRegistry.newInstance().getDOMImplementation("XML 3.0 LS");
        LSSerializer saver = ls.createLSSerializer();
        Probe.show("saved", () -> saver.writeToString(document));
        LSInput input = ls.createLSInput();
        input.setStringData("<!DOCTYPE a [<!ENTITY e 'v'>]><a><b>t</b><!--c--></a>");
        saver.getDomConfig().setParameter("format-pretty-print", true);
        saver.getDomConfig().setParameter("xml-declaration", false);
        saver.getDomConfig().setParameter("comments", false);
        Probe.show("loaded", () -> saver.writeToString(ls.createLSParser(DOMImplementationLS.MODE_SYNCHRONOUS, null).parse(input)));
    }

    static void handler() throws Exception {
        TransformerHandler handler = ((SAXTransformerFactory) TransformerFactory.newInstance()).newTransformerHandler();
        StringWriter text = new StringWriter();
        handler.getTransformer().setOutputProperty("indent", "yes");
        handler.setResult(new StreamResult(text));
        AttributesImpl attributes = new AttributesImpl();
        attributes.addAttribute("", "k", "k", "CDATA", "v");
        handler.startDocument();
        handler.startPrefixMapping("p", "u");
        handler.startElement("", "a", "a", attributes);
        handler.startElement("u", "b", "p:b", new AttributesImpl());
        handler.characters("1<2".toCharArray(), 0, 3);
        handler.endElement("u", "b", "p:b");
        handler.endElement("", "a", "a");
        handler.endDocument();
        Probe.show("handler", () -> text);
    }
}
