package java.kvm.xml.dom;

import org.w3c.dom.Node;
import org.w3c.dom.traversal.NodeFilter;
import org.w3c.dom.traversal.TreeWalker;

/** Moves about a tree in which the children of a skipped node take its place. */
final class FilteredWalker extends Traversal implements TreeWalker {
    private Node current;

    FilteredWalker(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities) {
        super(root, whatToShow, filter, expandsEntities);
        current = root;
    }

    public Node getCurrentNode() {
        return current;
    }

    public void setCurrentNode(Node node) {
        if (node == null) {
            throw Faults.unsupported();
        }
        current = node;
    }

    public Node parentNode() {
        for (Node node = current; node != root && (node = node.getParentNode()) != null;) {
            if (verdict(node) == NodeFilter.FILTER_ACCEPT) {
                return current = node;
            }
        }
        return null;
    }

    /** The sibling of a node, or of the nearest ancestor that is skipped and lies below the limit. */
    private Node beside(Node start, boolean isNext, Node limit) {
        Node node = start;
        while (node != root && sibling(node, isNext) == null) {
            node = node.getParentNode();
            if (node == null || node == limit || verdict(node) == NodeFilter.FILTER_ACCEPT) {
                return null;
            }
        }
        return node == root ? null : sibling(node, isNext);
    }

    private Node seek(Node start, boolean isForward, Node limit) {
        for (Node node = start; node != null;) {
            short verdict = verdict(node);
            if (verdict == NodeFilter.FILTER_ACCEPT) {
                return current = node;
            }
            Node child = verdict == NodeFilter.FILTER_SKIP ? child(node, isForward) : null;
            node = child != null ? child : beside(node, isForward, limit);
        }
        return null;
    }

    public Node firstChild() {
        return seek(child(current, true), true, current);
    }

    public Node lastChild() {
        return seek(child(current, false), false, current);
    }

    public Node nextSibling() {
        return seek(beside(current, true, null), true, null);
    }

    public Node previousSibling() {
        return seek(beside(current, false, null), false, null);
    }

    public Node nextNode() {
        short verdict = NodeFilter.FILTER_ACCEPT;
        for (Node node = current; ;) {
            node = verdict != NodeFilter.FILTER_REJECT && child(node, true) != null ? child(node, true) : after(node);
            if (node == null) {
                return null;
            }
            verdict = verdict(node);
            if (verdict == NodeFilter.FILTER_ACCEPT) {
                return current = node;
            }
        }
    }

    public Node previousNode() {
        if (previousSibling() == null) {
            return parentNode();
        }
        while (lastChild() != null) {
            continue;
        }
        return current;
    }
}
