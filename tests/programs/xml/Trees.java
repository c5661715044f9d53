// no-rom: the factories look for providers
// no-stress: it makes thousands of changes to trees
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Attr;
import org.w3c.dom.CharacterData;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.Text;
import org.w3c.dom.traversal.DocumentTraversal;
import org.w3c.dom.traversal.NodeFilter;
import org.w3c.dom.traversal.NodeIterator;
import org.w3c.dom.traversal.TreeWalker;
import org.xml.sax.InputSource;
import probe.Probe;
import probe.Trials;

/** Builds trees, and changes them at random. */
public class Trees {
    static final String SAMPLE = "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE r [<!ELEMENT l (i*)>"
            + "<!ATTLIST i id ID #IMPLIED k CDATA 'usual'><!ENTITY e 'E'><!NOTATION n SYSTEM 's'>]><!--c-->"
            + "<r xmlns='d' xmlns:p='u' z='1' p:a='2'>a&e;&amp;<![CDATA[b]]>c<l> <i id='one'/> <i k='own'/></l><?p q?><p:e/></r>";

    static Document parse(DocumentBuilderFactory factory, String text) throws Exception {
        return factory.newDocumentBuilder().parse(new InputSource(new StringReader(text)));
    }

    static String show(Node node) {
        if (node == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("(" + node.getNodeName() + " " + node.getNamespaceURI() + " "
                + node.getLocalName() + " " + node.getNodeValue());
        for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) {
            Attr attribute = (Attr) node.getAttributes().item(i);
            text.append(" " + attribute + attribute.getNamespaceURI() + (attribute.getSpecified() ? "" : "?"));
        }
        for (int i = 0; node instanceof Element | node instanceof Document && i < node.getChildNodes().getLength(); i++) {
            text.append(show(node.getChildNodes().item(i)));
        }
        return text + ")";
    }

    public static void main(String[] args) throws Exception {
        for (int option = 0; option < 4; option++) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setNamespaceAware(option > 0);
            factory.setCoalescing(option == 2);
            factory.setIgnoringComments(option == 2);
            factory.setIgnoringElementContentWhitespace(option == 3);
            factory.setExpandEntityReferences(option != 3);
            System.out.println(show(parse(factory, SAMPLE)));
        }
        Document document = parse(DocumentBuilderFactory.newNSInstance(), SAMPLE);
        Probe.show("document", () -> new Object[] {document.getXmlEncoding(), document.getXmlVersion(), document,
            document.getDoctype().getInternalSubset(), document.getDoctype().getEntities().item(0).getNodeName(),
            document.getDocumentElement().getTextContent(), show(document.getElementById("one")),
            document.isEqualNode(parse(DocumentBuilderFactory.newNSInstance(), SAMPLE)),
            show(document.getDocumentElement().cloneNode(true))});
        Element item = (Element) document.getElementsByTagName("i").item(1);
        item.removeAttribute("k");
        Probe.show("default", () -> item.getAttribute("k") + show(document.createElement("i")));
        Document other = document.getImplementation().createDocument("o", "o:top", null);
        Probe.show("foreign", () -> other.getDocumentElement().appendChild(item));
        Probe.show("imported", () -> show(other.importNode(document.getDocumentElement(), true)));
        Probe.show("adopted", () -> show(other.adoptNode(item)) + item.getParentNode() + (item.getOwnerDocument() == other));
        for (String name : new String[] {"1a", "a b", "p:", "a:b:c", "xml:a", "xmlns", "p:fine"}) {
            Probe.show(name, () -> other.createElementNS("u", name));
        }
        Trials.run("changes", 60, Trees::change);
        Trials.run("walks", 40, Trees::walk);
    }

    static Object change() throws Exception {
        Document document = parse(DocumentBuilderFactory.newDefaultNSInstance(), "<r xmlns:p='u'><a x='1'>t</a><p:b/></r>");
        NodeList elements = document.getElementsByTagName("*");
        List<Node> nodes = new ArrayList<>(List.of(elements.item(0), elements.item(1), elements.item(2),
                document.createTextNode("one"), document.createTextNode(""), document.createComment("c"),
                document.createElement("e"), document.createCDATASection("two"), document.createDocumentFragment()));
        StringBuilder log = new StringBuilder();
        for (int step = 0; step < 40; step++) {
            Node one = nodes.get(below(nodes.size()));
            Node two = nodes.get(below(nodes.size()));
            try {
                log.append(operate(one, two, nodes)).append(elements.getLength()).append(' ');
            } catch (DOMException refused) {
                log.append(refused.code).append("! ");
            }
        }
        nodes.forEach(node -> log.append(show(node)));
        return log;
    }

    static Object operate(Node one, Node two, List<Node> nodes) {
        Node child = one instanceof CharacterData ? null : one.getChildNodes().item(below(3));
        // HotSpot never finishes putting a fragment into itself.
        if (two.getNodeType() == Node.DOCUMENT_FRAGMENT_NODE && (one == two || (two.compareDocumentPosition(one) & 16) != 0)) {
            return "";
        }
        switch (below(12)) {
            case 0: case 1: case 2: return one.insertBefore(two, child);
            case 3: return child == null || child == two ? null : one.replaceChild(two, child);
            case 4: return child == null ? null : one.removeChild(child);
            case 5: one.normalize(); return one.getTextContent();
            case 6: return nodes.add(one.cloneNode(below(2) == 0));
            case 7: return (one.compareDocumentPosition(two) & 1) == 1 ? -1 : one.compareDocumentPosition(two);
            case 8: return one.isEqualNode(two) + one.lookupNamespaceURI("p") + one.lookupPrefix("u");
            default: break;
        }
        if (one instanceof Element element) {
            switch (below(4)) {
                case 0: element.setAttribute(oneOf("x", "y", "a"), "v"); break;
                case 1: element.setAttributeNS("w", oneOf("q:k", "q:m"), "n"); break;
                case 2: element.removeAttribute(oneOf("x", "q:k")); break;
                default: element.setTextContent(oneOf("", "new")); break;
            }
        } else if (one instanceof Text text) {
            return below(2) == 0 ? nodes.add(text.splitText(below(3))) : text.getData();
        } else if (one instanceof CharacterData data) {
            data.replaceData(below(3), below(3), "xy");
            data.appendData("z");
        }
        return "";
    }

    static Object walk() throws Exception {
        Document document = parse(DocumentBuilderFactory.newDefaultInstance(),
                "<r><a><s><b/><c>t</c></s><x><d/></x></a><s><s><e/></s></s><f><g/></f></r>");
        NodeFilter filter = node -> node.getNodeName().equals("s") ? NodeFilter.FILTER_SKIP
                : node.getNodeName().equals("x") ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;
        Node root = document.getDocumentElement();
        TreeWalker walker = ((DocumentTraversal) document).createTreeWalker(root, NodeFilter.SHOW_ELEMENT, filter, true);
        NodeIterator iterator = ((DocumentTraversal) document).createNodeIterator(root, NodeFilter.SHOW_ALL, filter, true);
        StringBuilder log = new StringBuilder();
        for (int step = 0; step < 30; step++) {
            log.append(switch (below(9)) {
                case 0 -> walker.firstChild();
                case 1 -> walker.nextSibling();
                case 2 -> walker.previousSibling();
                case 3 -> walker.parentNode();
                case 4, 5 -> walker.nextNode();
                case 6 -> iterator.previousNode();
                default -> iterator.nextNode();
            });
        }
        return log;
    }
}
