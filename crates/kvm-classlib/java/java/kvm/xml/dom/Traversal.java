package java.kvm.xml.dom;

import org.w3c.dom.EntityReference;
import org.w3c.dom.Node;
import org.w3c.dom.traversal.NodeFilter;

/** What an iterator and a walker share. */
abstract class Traversal {
    final Node root;
    private final int whatToShow;
    private final NodeFilter filter;
    private final boolean expandsEntities;

    Traversal(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities) {
        this.root = root;
        this.whatToShow = whatToShow;
        this.filter = filter;
        this.expandsEntities = expandsEntities;
    }

    public Node getRoot() {
        return root;
    }

    public int getWhatToShow() {
        return whatToShow;
    }

    public NodeFilter getFilter() {
        return filter;
    }

    public boolean getExpandEntityReferences() {
        return expandsEntities;
    }

    final short verdict(Node node) {
        return (whatToShow & 1 << node.getNodeType() - 1) == 0 ? NodeFilter.FILTER_SKIP : filter == null
                ? NodeFilter.FILTER_ACCEPT : filter.acceptNode(node);
    }

    final Node child(Node node, boolean isFirst) {
        return !expandsEntities && node instanceof EntityReference ? null : isFirst ? node.getFirstChild()
                : node.getLastChild();
    }

    static Node sibling(Node node, boolean isNext) {
        return isNext ? node.getNextSibling() : node.getPreviousSibling();
    }

    /** The next node in document order that is not inside this one, or null. */
    final Node after(Node start) {
        Node node = start;
        while (node != root && node != null && node.getNextSibling() == null) {
            node = node.getParentNode();
        }
        return node == root || node == null ? null : node.getNextSibling();
    }
}
