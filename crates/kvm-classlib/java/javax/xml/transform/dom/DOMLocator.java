package javax.xml.transform.dom;

import javax.xml.transform.SourceLocator;
import org.w3c.dom.Node;

/** A place that is a node. */
public interface DOMLocator extends SourceLocator {
    Node getOriginatingNode();
}
