package java.kvm.xml.dom;

import java.util.ArrayDeque;
import java.util.Objects;
import org.w3c.dom.Attr;
import org.w3c.dom.DocumentType;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** Compares the places and the contents of nodes. */
final class Comparisons {
    private Comparisons() {}

    private static ArrayDeque<BaseNode> path(BaseNode node) {
        ArrayDeque<BaseNode> path = new ArrayDeque<>();
        for (BaseNode each = node; each != null; each = each.container()) {
            path.push(each);
        }
        return path;
    }

    private static short order(boolean follows, int flags) {
        return (short) (flags | (follows ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING));
    }

    static short position(BaseNode node, Node other) {
        if (!(other instanceof BaseNode)) {
            throw Faults.unsupported();
        }
        ArrayDeque<BaseNode> ours = path(node);
        ArrayDeque<BaseNode> theirs = path((BaseNode) other);
        if (ours.peek() != theirs.peek()) {
            return order(ours.peek().hashCode() < theirs.peek().hashCode(),
                    Node.DOCUMENT_POSITION_DISCONNECTED | Node.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC);
        }
        while (!ours.isEmpty() && ours.peek() == theirs.peek()) {
            ours.pop();
            theirs.pop();
        }
        BaseNode our = ours.peek();
        BaseNode their = theirs.peek();
        if (our == null || their == null) {
            return our == their ? 0 : order(our == null, our == null ? Node.DOCUMENT_POSITION_CONTAINED_BY
                    : Node.DOCUMENT_POSITION_CONTAINS);
        }
        if (our instanceof Attr && their instanceof Attr) {
            return order(our.getNodeName().compareTo(their.getNodeName()) < 0,
                    Node.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC);
        }
        if (our instanceof Attr || their instanceof Attr) {
            return order(our instanceof Attr, 0);
        }
        // Both go forward, so the search is as short as the distance between them.
        for (BaseNode fromOur = our, fromTheir = their; ; fromOur = fromOur.next, fromTheir = fromTheir.next) {
            if (fromOur == their || fromTheir == null || fromTheir == our || fromOur == null) {
                return order(fromOur == their || fromTheir == null, 0);
            }
        }
    }

    static boolean areEqual(BaseNode root, Node other) {
        Node their = other;
        for (BaseNode our = root; their != null && areAlike(our, their);) {
            if (our instanceof Attr) {
                return true;
            }
            if (our.hasChildNodes() || their.hasChildNodes()) {
                our = our.first();
                their = our == null ? null : their.getFirstChild();
                continue;
            }
            while (our != root && our.next == null && their.getNextSibling() == null) {
                our = our.parent;
                their = their.getParentNode();
            }
            if (our == root) {
                return true;
            }
            our = our.next;
            their = our == null ? null : their.getNextSibling();
        }
        return false;
    }

    private static boolean areAlike(Node our, Node their) {
        if (our.getNodeType() != their.getNodeType() || !our.getNodeName().equals(their.getNodeName())
                || !Objects.equals(our.getLocalName(), their.getLocalName())
                || !Objects.equals(our.getNamespaceURI(), their.getNamespaceURI())
                || !Objects.equals(our.getNodeValue(), their.getNodeValue())) {
            return false;
        }
        if (our instanceof DocumentType) {
            DocumentType one = (DocumentType) our;
            DocumentType two = (DocumentType) their;
            return Objects.equals(one.getPublicId(), two.getPublicId())
                    && Objects.equals(one.getSystemId(), two.getSystemId())
                    && Objects.equals(one.getInternalSubset(), two.getInternalSubset()) && areAlike(one.getEntities(),
                    two.getEntities()) && areAlike(one.getNotations(), two.getNotations());
        }
        return !our.hasAttributes() && !their.hasAttributes() || areAlike(our.getAttributes(), their.getAttributes());
    }

    private static boolean areAlike(NamedNodeMap ours, NamedNodeMap theirs) {
        for (int i = 0; i < ours.getLength(); i++) {
            Node their = theirs.getNamedItem(ours.item(i).getNodeName());
            if (their == null || !areAlike(ours.item(i), their)) {
                return false;
            }
        }
        return ours.getLength() == theirs.getLength();
    }
}
