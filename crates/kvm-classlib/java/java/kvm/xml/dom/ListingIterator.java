package java.kvm.xml.dom;

import org.w3c.dom.DOMException;
import org.w3c.dom.Node;
import org.w3c.dom.traversal.NodeFilter;
import org.w3c.dom.traversal.NodeIterator;

/** Moves through a tree as through a list, and keeps its place when nodes are removed. */
final class ListingIterator extends Traversal implements NodeIterator {
    private Node reference;
    private boolean isBeforeReference = true;

    ListingIterator(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities) {
        super(root, whatToShow, filter, expandsEntities);
        reference = root;
    }

    private Node before(Node node) {
        if (node == root || node.getPreviousSibling() == null) {
            return node == root ? null : node.getParentNode();
        }
        Node last = node.getPreviousSibling();
        while (child(last, false) != null) {
            last = child(last, false);
        }
        return last;
    }

    private Node step(Node node, boolean isForward) {
        return !isForward ? before(node) : child(node, true) != null ? child(node, true) : after(node);
    }

    private Node move(boolean isForward) {
        if (reference == null) {
            throw new DOMException(DOMException.INVALID_STATE_ERR, "INVALID_STATE_ERR: The iterator is detached.");
        }
        Node node = isBeforeReference == isForward ? reference : step(reference, isForward);
        while (node != null && verdict(node) != NodeFilter.FILTER_ACCEPT) {
            node = step(node, isForward);
        }
        if (node != null) {
            reference = node;
            isBeforeReference = !isForward;
        }
        return node;
    }

    void removing(Node removed) {
        Node node = reference;
        while (node != null && node != root && node != removed) {
            node = node.getParentNode();
        }
        if (node == removed && node != root) {
            isBeforeReference &= after(removed) != null;
            reference = isBeforeReference ? after(removed) : before(removed);
        }
    }

    public Node nextNode() {
        return move(true);
    }

    public Node previousNode() {
        return move(false);
    }

    public void detach() {
        reference = null;
    }
}
