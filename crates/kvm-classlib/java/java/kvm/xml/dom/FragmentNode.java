package java.kvm.xml.dom;

import org.w3c.dom.DocumentFragment;

/** Nodes that are inserted together. */
final class FragmentNode extends ParentNode implements DocumentFragment {
    FragmentNode(DocumentNode owner) {
        super(owner);
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        return new FragmentNode(document);
    }

    public short getNodeType() {
        return DOCUMENT_FRAGMENT_NODE;
    }

    public String getNodeName() {
        return "#document-fragment";
    }
}
