// no-rom: the factories look for providers
// no-stress: it parses a thousand documents
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.Attributes2;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.Locator2;
import org.xml.sax.helpers.XMLFilterImpl;
import org.xml.sax.helpers.XMLReaderFactory;
import probe.Probe;
import probe.Trials;

/** What SAX reports of documents that are well formed, that are not, and that are invalid. */
@SuppressWarnings("deprecation")
public class Events {
    static final String CONTENT = "<?xml version='1.0' standalone='no'?>\n<!-- one --><?go on?>\r\n"
            + "<r xmlns='d' xmlns:p=\"u\" p:a='1 &amp;\t2' b=\"&#x41;\">\n <p:e xml:lang='en'/>t&lt;\u00E9\uD83D\uDE00"
            + "<![CDATA[<&]]]><e xmlns=''>x\ry</e ></r>\n";
    static final String DECLARED = "<!DOCTYPE r [\n<!ELEMENT r ( a | b )*>\n<!ELEMENT a (#PCDATA|b)*><!--c-->"
            + "<!ATTLIST a id ID #IMPLIED k (x|y) 'x' t NMTOKENS #FIXED ' p  q '>\n<!ENTITY % d \"<!ENTITY e 'E&f;'>\">%d;"
            + "<!ENTITY f \"<b c='&g;'/>&#38;#60;\"><!ENTITY g ' 1&#10;'><!NOTATION n PUBLIC 'np'>"
            + "<!ENTITY u SYSTEM 'urn:u' NDATA n>]>\n<r>\n <a id=' i '>&e;!</a>\n</r>";
    static final Map<String, String> SUPPLIED = Map.of(
            "x:dtd", "<?xml encoding='UTF-8'?><!ENTITY % on 'INCLUDE'><!ENTITY % kids 'a,b?'><!ELEMENT r (%kids;)>"
                    + "<![%on;[<!ATTLIST r v CDATA 'in'>]]><![IGNORE[<![ ]]><!ATTLIST r w CDATA 'out'>]]>"
                    + "<!ENTITY part SYSTEM 'x:part'><!ELEMENT a ANY>",
            "x:part", "<?xml version='1.0' encoding='UTF-8'?><a>far</a>");

    static class Recorder extends DefaultHandler2 {
        final StringBuilder log = new StringBuilder();
        final StringBuilder text = new StringBuilder();
        final StringBuilder errors = new StringBuilder();
        boolean showsPlaces;
        boolean showsEntities;
        Locator locator;

        void add(Object... parts) {
            log.append(text.length() == 0 ? "" : "'" + text + "' ");
            text.setLength(0);
            for (Object part : parts) {
                log.append(part).append(',');
            }
            log.append(' ');
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startPrefixMapping(String prefix, String uri) {
            add("map", prefix, uri);
        }

        @Override
        public void endPrefixMapping(String prefix) {
            add("unmap", prefix);
        }

        @Override
        public void startElement(String uri, String local, String name, Attributes all) {
            add("<", uri, local, name, showsPlaces ? locator.getLineNumber() + ":" + locator.getColumnNumber() : "");
            for (int i = 0; i < all.getLength(); i++) {
                add("@", all.getURI(i), all.getLocalName(i), all.getQName(i), all.getType(i), all.getValue(i),
                        ((Attributes2) all).isSpecified(i));
            }
        }

        @Override
        public void endElement(String uri, String local, String name) {
            add(">", uri, local, name);
        }

        @Override
        public void characters(char[] chars, int start, int length) {
            text.append(chars, start, length);
        }

        @Override
        public void ignorableWhitespace(char[] chars, int start, int length) {
            text.append("_".repeat(length));
        }

        @Override
        public void processingInstruction(String target, String data) {
            add("?", target, data);
        }

        @Override
        public void comment(char[] chars, int start, int length) {
            add("!", new String(chars, start, length));
        }

        @Override
        public void startCDATA() {
            add("[");
        }

        @Override
        public void startDTD(String name, String publicId, String systemId) {
            add("dtd", name, publicId, systemId);
        }

        @Override
        public void startEntity(String name) {
            if (showsEntities && !name.equals("%kids")) {
                add("&", name);
            }
        }

        @Override
        public void skippedEntity(String name) {
            add("skipped", name);
        }

        @Override
        public void elementDecl(String name, String model) {
            add(name, model);
        }

        @Override
        public void attributeDecl(String element, String name, String type, String mode, String value) {
            add(element, name, type, mode, value);
        }

        @Override
        public void internalEntityDecl(String name, String value) {
            add(name, value);
        }

        @Override
        public void notationDecl(String name, String publicId, String systemId) {
            add(name, publicId, systemId);
        }

        @Override
        public void unparsedEntityDecl(String name, String publicId, String systemId, String notation) {
            add(name, publicId, systemId.equals("urn:u"), notation);
        }

        @Override
        public void error(SAXParseException problem) {
            errors.append(problem.getMessage());
        }

        @Override
        public InputSource resolveEntity(String name, String publicId, String base, String systemId) {
            return systemId == null ? null : text(SUPPLIED.getOrDefault(systemId, ""));
        }
    }

    static InputSource text(String document) {
        return new InputSource(new StringReader(document));
    }

    static String read(InputSource input, boolean hasNamespaces, boolean validates, Recorder recorder) throws Exception {
        SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
        factory.setNamespaceAware(hasNamespaces);
        factory.setValidating(validates);
        var parser = factory.newSAXParser();
        parser.setProperty("http://xml.org/sax/properties/lexical-handler", recorder);
        parser.setProperty("http://xml.org/sax/properties/declaration-handler", validates ? null : recorder);
        parser.parse(input, recorder);
        return recorder.log.toString() + recorder.errors;
    }

    static String read(String document) throws Exception {
        return read(text(document), true, false, new Recorder());
    }

    public static void main(String[] args) throws Exception {
        for (String document : new String[] {CONTENT, DECLARED, "<!DOCTYPE r SYSTEM 'x:dtd'><r>&part;&none;</r>"}) {
            for (boolean hasNamespaces : new boolean[] {true, false}) {
                Recorder recorder = new Recorder();
                recorder.showsPlaces = document == CONTENT;
                recorder.showsEntities = document != CONTENT;
                Probe.show("events", () -> read(text(document), hasNamespaces, false, recorder));
            }
        }
        encodings();
        faults();
        validation();
        sizes();
        XMLReader filter = new XMLFilterImpl(XMLReaderFactory.createXMLReader());
        Recorder recorder = new Recorder();
        filter.setContentHandler(recorder);
        filter.parse(text("<a xmlns='u'/>"));
        System.out.println(recorder.log);
        Probe.show("unknown feature", () -> filter.getFeature("x:none"));
    }

    static void encodings() throws Exception {
        String body = "<a>\u00E9\u20AC</a>";
        for (String[] kind : new String[][] {{"UTF-8", ""}, {"UTF-8", "\uFEFF"}, {"UTF-16", ""}, {"UTF-16LE", "\uFEFF"},
            {"UTF-16LE", "<?xml version='1.0' encoding='UTF-16'?>"},
            {"windows-1252", "<?xml version='1.0'  encoding = \"windows-1252\"?>"}}) {
            Recorder recorder = new Recorder() {
                @Override
                public void endElement(String uri, String local, String name) {
                    add(((Locator2) locator).getEncoding());
                }
            };
            InputSource input = new InputSource(new ByteArrayInputStream((kind[1] + body).getBytes(kind[0])));
            Probe.show(kind[0], () -> read(input, true, false, recorder));
        }
        for (String start : new String[] {"", "<?xml version='1.0' encoding='nonsense'?>"}) {
            InputSource input = new InputSource(new ByteArrayInputStream((start + body).getBytes(StandardCharsets.ISO_8859_1)));
            Probe.showKind("bad bytes", () -> read(input, true, false, new Recorder()));
        }
    }

    static void faults() {
        for (String document : new String[] {"", "text", "<a>", "<a>\n<b></a>", "<a/><b/>", "<a/>x", "<a b/>", "<a b=c/>",
            "<a b='1' b='2'/>", "<a b='<'/>", "<a b='1'c='2'/>", "<a>&x;</a>", "<a>&#0;</a>", "<a>& </a>", "<a>&amp</a>",
            "<a>\1</a>", "<a>]]></a>", "<a><!-- -- --></a>", "<p:a/>", "<a p:b='1'/>", " <?xml version='1.0'?><a/>",
            "<?xml version='2.0'?><a/>", "<a>< </a>", "<a></ab>", "\uFEFF<a/>", "<a xmlns:xml='u'/>"}) {
            try {
                read(document);
            } catch (Exception fault) {
                SAXParseException at = (SAXParseException) fault;
                System.out.println(Probe.escape(document) + " " + at.getLineNumber() + " " + at.getMessage());
            }
        }
        String[] pieces = {"<", ">", "&", ";", "'", "\"", " ", "/", "]]>", "--", "%", "p:", "=", "\2", "(", "|", "#", "e"};
        for (String seed : new String[] {CONTENT, DECLARED}) {
            Trials.run("changed " + seed.length(), 500, () -> {
                int at = Trials.below(seed.length() - 3);
                String document = seed.substring(0, at) + Trials.joined(1, pieces) + seed.substring(at + Trials.below(3));
                return read(document);
            });
        }
    }

    static void validation() {
        String dtd = "<!DOCTYPE r [<!ELEMENT r (a,(b|c)*,a?)><!ELEMENT a EMPTY><!ELEMENT b (#PCDATA|a)*><!ELEMENT c (a)+>"
                + "<!ATTLIST a id ID #IMPLIED to IDREF #IMPLIED k (x|y) #IMPLIED f CDATA #FIXED '1'>"
                + "<!ATTLIST c need CDATA #REQUIRED>]>";
        Trials.run("validity", 150, true, () -> read(text(dtd + "<r>" + Trials.joined(4, "<a/>", "<a/>", "<b>t<a/></b>",
                "<c need=''><a/></c>", "<c/>", "<a id='i'/>", "<a to='i'/>", "<a k='z' f='2' n=''/>", "<d/>", " ", "<a> </a>")
                + "</r>"), false, true, new Recorder()));
        Probe.show("no DTD", () -> read(text("<r/>"), false, true, new Recorder()));
    }

    /** Tokens that cross the ends of buffers, and the limits. */
    static void sizes() {
        Trials.run("long", 6, () -> read("<r>" + Trials.joined(1500, "<e a='one two'>", "text\r\n", "&amp;", "]", "\uD83D\uDE00",
                "<!-- a - comment -->", "<?p data?>", "<x" + "y".repeat(90) + "/>").replace("two'>", "two'/>") + "</r>").hashCode());
        StringBuilder laughs = new StringBuilder("<!DOCTYPE a [<!ENTITY e0 'ha'>");
        for (int i = 1; i < 10; i++) {
            laughs.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
        }
        for (String document : new String[] {laughs + "]><a>&e2;</a>", laughs + "]><a>&e9;</a>", laughs + "]><a b='&e9;'/>",
            "<!DOCTYPE a [<!ENTITY e '" + "x".repeat(9000) + "'>]><a>" + "&e;".repeat(20) + "</a>",
            "<!DOCTYPE a [<!ENTITY e '&f;'><!ENTITY f '&e;'>]><a>&e;</a>", "<a>".repeat(100) + "</a>".repeat(100),
            "<a>".repeat(101) + "</a>".repeat(101), "<" + "n".repeat(1001) + "/>"}) {
            Probe.showKind("limit", () -> read(document));
        }
    }
}
