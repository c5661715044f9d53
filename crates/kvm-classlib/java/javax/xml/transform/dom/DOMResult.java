package javax.xml.transform.dom;

import javax.xml.transform.Result;
import org.w3c.dom.Node;

/** A result that is added to a node, or else becomes a new document. */
public class DOMResult implements Result {
    public static final String FEATURE = "http://javax.xml.transform.dom.DOMResult/feature";

    private Node node;
    private Node nextSibling;
    private String systemId;

    public DOMResult() {}

    public DOMResult(Node node) {
        this(node, null, null);
    }

    public DOMResult(Node node, String systemId) {
        this(node, null, systemId);
    }

    public DOMResult(Node node, Node nextSibling) {
        this(node, nextSibling, null);
    }

    public DOMResult(Node node, Node nextSibling, String systemId) {
        if (fault(node, nextSibling) != null) {
            throw new IllegalArgumentException(fault(node, nextSibling));
        }
        this.node = node;
        this.nextSibling = nextSibling;
        this.systemId = systemId;
    }

    private static String fault(Node node, Node next) {
        if (next == null || node != null
                && (node.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_CONTAINED_BY) != 0) {
            return null;
        }
        return "Cannot create a DOMResult when the nextSibling is "
                + (node == null ? "contained by the \"null\" node." : "not contained by the node.");
    }

    public Node getNode() {
        return node;
    }

    public Node getNextSibling() {
        return nextSibling;
    }

    public void setNode(Node node) {
        if (fault(node, nextSibling) != null) {
            throw node == null ? new IllegalStateException(fault(node, nextSibling))
                    : new IllegalArgumentException(fault(node, nextSibling));
        }
        this.node = node;
    }

    public void setNextSibling(Node next) {
        if (fault(node, next) != null) {
            throw node == null ? new IllegalStateException(fault(node, next))
                    : new IllegalArgumentException(fault(node, next));
        }
        nextSibling = next;
    }

    public String getSystemId() {
        return systemId;
    }

    public void setSystemId(String systemId) {
        this.systemId = systemId;
    }
}
