package java.kvm.xml.dom;

import org.w3c.dom.DocumentType;
import org.w3c.dom.NamedNodeMap;

/** A DOCTYPE. */
final class DoctypeNode extends DeclarationNode implements DocumentType {
    final NodeMap<OfEntity> entities = new NodeMap<>();
    final NodeMap<OfNotation> notations = new NodeMap<>();
    String internalSubset;

    DoctypeNode(DocumentNode owner, String name, String publicId, String systemId) {
        super(owner, name, publicId, systemId);
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        DoctypeNode copy = new DoctypeNode(document, name, publicId, systemId);
        copy.internalSubset = internalSubset;
        entities.nodes.forEach(entity -> copy.entities.add(entity.copyFor(document, operation)));
        notations.nodes.forEach(notation -> copy.notations.add(notation.copyFor(document, operation)));
        return copy;
    }

    public short getNodeType() {
        return DOCUMENT_TYPE_NODE;
    }

    public String getName() {
        return name;
    }

    public String getInternalSubset() {
        return internalSubset;
    }

    public NamedNodeMap getEntities() {
        return entities;
    }

    public NamedNodeMap getNotations() {
        return notations;
    }
}
