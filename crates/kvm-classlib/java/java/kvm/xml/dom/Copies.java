package java.kvm.xml.dom;

import org.w3c.dom.Attr;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.UserDataHandler;

/** Clones and imports nodes, which may be of another implementation. */
final class Copies {
    private Copies() {}

    static BaseNode of(Node source, DocumentNode document, boolean deep, short operation) {
        BaseNode root = one(source, document, operation);
        Node from = source;
        BaseNode copy = root;
        while (true) {
            // A reference shows the entity of the document that it is in, so an imported one starts empty.
            boolean descends = copy instanceof ReferenceNode ? operation == UserDataHandler.NODE_CLONED
                    : deep && !(copy instanceof AttributeNode);
            Node next = descends ? from.getFirstChild() : null;
            BaseNode parent = copy;
            while (next == null) {
                finish(from, copy, operation);
                if (from == source) {
                    return root;
                }
                next = from.getNextSibling();
                parent = copy = copy.parent;
                from = from.getParentNode();
            }
            from = next;
            copy = one(from, root.owner, operation);
            ((ParentNode) parent).link(copy, null);
        }
    }

    private static void finish(Node source, BaseNode copy, short operation) {
        if (copy instanceof ReferenceNode) {
            copy.freezeAll(true);
        }
        if (source instanceof BaseNode) {
            ((BaseNode) source).tell(operation, copy);
        }
    }

    private static BaseNode one(Node node, DocumentNode document, short operation) {
        if (node instanceof BaseNode) {
            return ((BaseNode) node).copyFor(document, operation);
        }
        String name = node.getNodeName();
        String uri = NamedNode.orNull(node.getNamespaceURI());
        switch (node.getNodeType()) {
            case Node.ELEMENT_NODE:
                ElementNode element = new ElementNode(document, uri, node.getLocalName(), name);
                NamedNodeMap attributes = node.getAttributes();
                for (int i = 0; i < attributes.getLength(); i++) {
                    if (((Attr) attributes.item(i)).getSpecified()) {
                        element.getAttributes().add((AttributeNode) one(attributes.item(i), document, operation));
                    }
                }
                return element.addDefaults();
            case Node.ATTRIBUTE_NODE: return new AttributeNode(document, uri, node.getLocalName(), name,
                    node.getNodeValue());
            case Node.TEXT_NODE: return new TextNode(document, node.getNodeValue());
            case Node.CDATA_SECTION_NODE: return new TextNode.Section(document, node.getNodeValue());
            case Node.COMMENT_NODE: return new CommentNode(document, node.getNodeValue());
            case Node.PROCESSING_INSTRUCTION_NODE: return new InstructionNode(document, name, node.getNodeValue());
            case Node.ENTITY_REFERENCE_NODE: return new ReferenceNode(document, name);
            case Node.DOCUMENT_FRAGMENT_NODE: return new FragmentNode(document);
            default: throw Faults.unsupported();
        }
    }
}
