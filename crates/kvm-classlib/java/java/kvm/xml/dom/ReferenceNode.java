package java.kvm.xml.dom;

import org.w3c.dom.EntityReference;

/** A reference to an entity. */
final class ReferenceNode extends ParentNode implements EntityReference {
    private final String name;

    ReferenceNode(DocumentNode owner, String name) {
        super(owner);
        this.name = name;
        isReadOnly = true;
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        return new ReferenceNode(document, name);
    }

    public short getNodeType() {
        return ENTITY_REFERENCE_NODE;
    }

    public String getNodeName() {
        return name;
    }
}
