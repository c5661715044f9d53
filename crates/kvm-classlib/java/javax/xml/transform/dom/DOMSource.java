package javax.xml.transform.dom;

import javax.xml.transform.Source;
import org.w3c.dom.Node;

/** A source that is a tree. */
public class DOMSource implements Source {
    public static final String FEATURE = "http://javax.xml.transform.dom.DOMSource/feature";

    private Node node;
    private String systemId;

    public DOMSource() {}

    public DOMSource(Node node) {
        setNode(node);
    }

    public DOMSource(Node node, String systemId) {
        setNode(node);
        setSystemId(systemId);
    }

    public Node getNode() {
        return node;
    }

    public void setNode(Node node) {
        this.node = node;
    }

    public String getSystemId() {
        return systemId;
    }

    public void setSystemId(String systemId) {
        this.systemId = systemId;
    }

    /** One with no node stands for an empty document. */
    @Override
    public boolean isEmpty() {
        return false;
    }
}
