package java.kvm.xml.transform;

import java.kvm.xml.Scope;
import java.kvm.xml.dom.Implementation;
import java.util.LinkedHashMap;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.transform.dom.DOMResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.Attributes;
import org.xml.sax.ext.DefaultHandler2;

/** Adds events to a tree of any implementation. */
final class TreeWriter extends DefaultHandler2 {
    private final Document document;
    private final Node root;
    /** What the children of the root go before, or null. */
    private final Node anchor;
    private Node current;
    private final LinkedHashMap<String, String> mappings = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private boolean isInDtd;

    TreeWriter(DOMResult result) {
        if (result.getNode() == null) {
            result.setNode(new Implementation().createDocument(null, null, null));
        }
        root = current = result.getNode();
        anchor = result.getNextSibling();
        document = root instanceof Document ? (Document) root : root.getOwnerDocument();
    }

    private Node add(Node node) {
        return current.insertBefore(node, current == root ? anchor : null);
    }

    private void flush() {
        if (text.length() > 0 && current != document) {
            add(document.createTextNode(text.toString()));
        }
        text.setLength(0);
    }

    @Override
    public void startPrefixMapping(String prefix, String uri) {
        mappings.put(prefix, uri);
    }

    @Override
    public void startElement(String uri, String localName, String qName, Attributes attributes) {
        flush();
        String name = qName.isEmpty() ? localName : qName;
        boolean isPlain = (uri == null || uri.isEmpty()) && name.indexOf(':') >= 0;
        Element element = isPlain ? document.createElement(name)
                : document.createElementNS(uri == null || uri.isEmpty() ? null : uri, name);
        mappings.forEach((prefix, value) ->
                element.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, Scope.declarationOf(prefix), value));
        mappings.clear();
        for (int i = 0; attributes != null && i < attributes.getLength(); i++) {
            set(element, attributes, i);
        }
        current = add(element);
    }

    private static void set(Element element, Attributes attributes, int index) {
        String name = attributes.getQName(index).isEmpty() ? attributes.getLocalName(index)
                : attributes.getQName(index);
        String uri = Scope.declaredBy(name) != null ? XMLConstants.XMLNS_ATTRIBUTE_NS_URI
                : Objects.toString(attributes.getURI(index), "");
        if (uri.isEmpty() && name.indexOf(':') >= 0) {
            element.setAttribute(name, attributes.getValue(index));
        } else {
            element.setAttributeNS(uri.isEmpty() ? null : uri, name, attributes.getValue(index));
        }
        if ("ID".equals(attributes.getType(index))) {
            element.setIdAttribute(name, true);
        }
    }

    @Override
    public void endElement(String uri, String localName, String qName) {
        flush();
        current = current.getParentNode();
    }

    @Override
    public void endDocument() {
        flush();
    }

    @Override
    public void characters(char[] chars, int start, int length) {
        text.append(chars, start, length);
    }

    @Override
    public void processingInstruction(String target, String data) {
        flush();
        add(document.createProcessingInstruction(target, data));
    }

    @Override
    public void comment(char[] chars, int start, int length) {
        if (!isInDtd) {
            flush();
            add(document.createComment(new String(chars, start, length)));
        }
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
        isInDtd = true;
    }

    @Override
    public void endDTD() {
        isInDtd = false;
    }
}
