package java.kvm.xml.xpath;

import org.w3c.dom.Attr;
import org.w3c.dom.Node;

/** A DOM as XPath sees it: with no DOCTYPE, and with the first of some adjacent texts standing for them all. */
final class Model {
    private Model() {}

    static boolean isText(Node node) {
        return node != null && (node.getNodeType() == Node.TEXT_NODE || node.getNodeType() == Node.CDATA_SECTION_NODE);
    }

    static boolean isAttribute(Node node) {
        return node.getNodeType() == Node.ATTRIBUTE_NODE;
    }

    static boolean isShown(Node node) {
        return isText(node) ? !isText(node.getPreviousSibling())
                : node.getNodeType() != Node.DOCUMENT_TYPE_NODE && node.getNodeType() != Node.ENTITY_REFERENCE_NODE;
    }

    static Node parent(Node node) {
        return isAttribute(node) ? ((Attr) node).getOwnerElement() : node.getParentNode();
    }

    static Node firstChild(Node node) {
        return isAttribute(node) ? null : node.getFirstChild();
    }

    static Node root(Node start) {
        Node node = start;
        while (parent(node) != null) {
            node = parent(node);
        }
        return node;
    }

    /** The next in document order under the root, which may be null, and without attributes. */
    static Node following(Node node, Node root) {
        Node child = firstChild(node);
        return child != null ? child : after(node, root);
    }

    static Node after(Node start, Node root) {
        Node node = start;
        while (node != root && node != null && node.getNextSibling() == null) {
            node = node.getParentNode();
        }
        return node == root || node == null ? null : node.getNextSibling();
    }

    static String name(Node node) {
        short type = node.getNodeType();
        return type == Node.ELEMENT_NODE || type == Node.ATTRIBUTE_NODE || type == Node.PROCESSING_INSTRUCTION_NODE
                ? node.getNodeName() : "";
    }

    static String localName(Node node) {
        return node.getLocalName() != null ? node.getLocalName() : name(node).substring(name(node).indexOf(':') + 1);
    }

    static String string(Node node) {
        if (isAttribute(node) || !isText(node) && node.getNodeValue() != null) {
            return node.getNodeValue();
        }
        StringBuilder text = new StringBuilder();
        for (Node each = node; each != null; each = !isText(node) ? following(each, node)
                : isText(each.getNextSibling()) ? each.getNextSibling() : null) {
            text.append(isText(each) ? each.getNodeValue() : "");
        }
        return text.toString();
    }
}
