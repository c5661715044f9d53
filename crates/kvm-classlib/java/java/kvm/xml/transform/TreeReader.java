package java.kvm.xml.transform;

import java.io.IOException;
import java.kvm.xml.Scope;
import java.util.ArrayDeque;
import java.util.Objects;
import javax.xml.XMLConstants;
import org.w3c.dom.DocumentType;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.traversal.NodeFilter;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.ext.LexicalHandler;
import org.xml.sax.helpers.AttributesImpl;

/** Gives a tree of any implementation as events, with the declarations that its namespaces need. */
public final class TreeReader {
    private final ContentHandler content;
    private final LexicalHandler lexical;
    public NodeFilter filter = node -> NodeFilter.FILTER_ACCEPT;
    /** Null unless the tree is being saved, which keeps its DOCTYPE and its references. */
    public Serialiser saver;
    public boolean keepsSections = true;
    private Scope scope = new Scope(null);
    /** For each open node, the scope outside it. */
    private final ArrayDeque<Scope> outer = new ArrayDeque<>();
    private final ArrayDeque<Boolean> areShown = new ArrayDeque<>();
    private final AttributesImpl attributes = new AttributesImpl();

    public TreeReader(ContentHandler content, LexicalHandler lexical) {
        this.content = content;
        this.lexical = lexical;
    }

    /** The root may be null, for an empty document. */
    public void read(Node root) throws SAXException, IOException {
        content.startDocument();
        for (Node node = root; node != null;) {
            Node next = enter(node) ? node.getFirstChild() : null;
            while (next == null && node != null) {
                leave(node);
                next = node == root ? null : node.getNextSibling();
                node = node == root ? null : node.getParentNode();
            }
            node = next;
        }
        content.endDocument();
    }

    /** Tells whether its children are wanted. */
    private boolean enter(Node node) throws SAXException, IOException {
        short verdict = filter.acceptNode(node);
        outer.push(scope);
        areShown.push(verdict == NodeFilter.FILTER_ACCEPT);
        if (verdict != NodeFilter.FILTER_ACCEPT) {
            return verdict == NodeFilter.FILTER_SKIP;
        }
        switch (node.getNodeType()) {
            case Node.ELEMENT_NODE: startElement(node); return true;
            case Node.DOCUMENT_NODE: case Node.DOCUMENT_FRAGMENT_NODE: return true;
            case Node.PROCESSING_INSTRUCTION_NODE: content.processingInstruction(node.getNodeName(),
                    node.getNodeValue()); return false;
            case Node.TEXT_NODE: case Node.CDATA_SECTION_NODE: case Node.COMMENT_NODE: data(node); return false;
            case Node.DOCUMENT_TYPE_NODE:
                DocumentType doctype = (DocumentType) node;
                if (saver != null) {
                    saver.writeDoctype(doctype.getName(), doctype.getPublicId(), doctype.getSystemId(),
                            doctype.getInternalSubset());
                }
                return false;
            case Node.ENTITY_REFERENCE_NODE:
                if (saver != null) {
                    saver.skippedEntity(node.getNodeName());
                }
                return saver == null;
            default: return false;
        }
    }

    private void data(Node node) throws SAXException {
        char[] chars = Objects.toString(node.getNodeValue(), "").toCharArray();
        if (node.getNodeType() == Node.COMMENT_NODE) {
            lexical.comment(chars, 0, chars.length);
        } else if (node.getNodeType() == Node.CDATA_SECTION_NODE && keepsSections) {
            lexical.startCDATA();
            content.characters(chars, 0, chars.length);
            lexical.endCDATA();
        } else {
            content.characters(chars, 0, chars.length);
        }
    }

    private void declare(String prefix, String uri) throws SAXException {
        String name = Scope.declarationOf(prefix);
        if (!scope.binds(prefix, uri) && attributes.getIndex(name) < 0) {
            scope = scope.with(prefix, uri);
            content.startPrefixMapping(prefix, uri);
            attributes.addAttribute(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, prefix.isEmpty() ? name
                    : prefix, name, "CDATA", uri);
        }
    }

    private void declareOwn(Node element) throws SAXException {
        String prefix = Scope.prefixOf(element.getNodeName());
        if (element.getNamespaceURI() != null || element.getLocalName() != null && prefix.isEmpty()) {
            declare(prefix, Objects.toString(element.getNamespaceURI(), ""));
        }
    }

    /** The order of the declarations is HotSpot's, which differs between saving and transforming. */
    private void startElement(Node element) throws SAXException {
        attributes.clear();
        NamedNodeMap map = element.hasAttributes() ? element.getAttributes() : null;
        int count = map == null ? 0 : map.getLength();
        if (saver != null) {
            declareOwn(element);
        }
        for (int i = 0; i < count && saver == null; i++) {
            String prefix = Scope.declaredBy(map.item(i).getNodeName());
            if (prefix != null) {
                declare(prefix, map.item(i).getNodeValue());
            }
        }
        for (int i = 0; i < count; i++) {
            attribute(map.item(i));
        }
        declareOwn(element);
        content.startElement(uriOf(element), localPart(element), element.getNodeName(), attributes);
    }

    private void attribute(Node attribute) throws SAXException {
        String name = attribute.getNodeName();
        String uri = Objects.toString(attribute.getNamespaceURI(), "");
        if (Scope.declaredBy(name) != null) {
            declare(Scope.declaredBy(name), attribute.getNodeValue());
        } else if (filter.acceptNode(attribute) == NodeFilter.FILTER_ACCEPT) {
            String prefix = Scope.prefixOf(name);
            for (int i = 0; !uri.isEmpty() && (prefix.isEmpty() || !scope.binds(prefix, uri)); i++) {
                declare(prefix.isEmpty() ? prefix = saver == null ? "ns" + i : "NS" + (i + 1) : prefix, uri);
                prefix = scope.binds(prefix, uri) ? prefix : "";
            }
            attributes.addAttribute(uri, localPart(attribute), Scope.qualified(prefix, localPart(attribute)), "CDATA",
                    attribute.getNodeValue());
        }
    }

    private static String localPart(Node node) {
        return node.getLocalName() != null ? node.getLocalName()
                : node.getNodeName().substring(node.getNodeName().indexOf(':') + 1);
    }

    /** One that was made without namespaces has the one that its prefix stands for. */
    private String uriOf(Node element) {
        return Objects.toString(element.getLocalName() != null ? element.getNamespaceURI()
                : scope.getNamespaceURI(Scope.prefixOf(element.getNodeName())), "");
    }

    private void leave(Node node) throws SAXException {
        if (areShown.pop() && node.getNodeType() == Node.ELEMENT_NODE) {
            content.endElement(uriOf(node), localPart(node), node.getNodeName());
        }
        for (Scope outside = outer.pop(); scope != outside; scope = scope.outer) {
            content.endPrefixMapping(scope.prefix);
        }
    }
}
