package java.kvm.xml.dom;

import org.w3c.dom.Entity;
import org.w3c.dom.Node;
import org.w3c.dom.Notation;

/** What a DTD declares with identifiers: the DOCTYPE itself, an entity or a notation. */
abstract class DeclarationNode extends ParentNode {
    final String name;
    final String publicId;
    final String systemId;

    DeclarationNode(DocumentNode owner, String name, String publicId, String systemId) {
        super(owner);
        this.name = name;
        this.publicId = publicId;
        this.systemId = systemId;
    }

    @Override
    final boolean allows(BaseNode child, Node old) {
        return false;
    }

    @Override
    final void changing() {
        throw Faults.readOnly();
    }

    public final String getNodeName() {
        return name;
    }

    public String getPublicId() {
        return publicId;
    }

    public String getSystemId() {
        return systemId;
    }

    @Override
    public String getTextContent() {
        return null;
    }

    @Override
    public final void setTextContent(String text) {}

    static final class OfNotation extends DeclarationNode implements Notation {
        OfNotation(DocumentNode owner, String name, String publicId, String systemId) {
            super(owner, name, publicId, systemId);
        }

        @Override
        OfNotation copyFor(DocumentNode document, short operation) {
            return new OfNotation(document, name, publicId, systemId);
        }

        public short getNodeType() {
            return NOTATION_NODE;
        }
    }

    static final class OfEntity extends DeclarationNode implements Entity {
        private final String notation;

        OfEntity(DocumentNode owner, String name, String publicId, String systemId, String notation) {
            super(owner, name, publicId, systemId);
            this.notation = notation;
        }

        @Override
        OfEntity copyFor(DocumentNode document, short operation) {
            return new OfEntity(document, name, publicId, systemId, notation);
        }

        public short getNodeType() {
            return ENTITY_NODE;
        }

        @Override
        public String getTextContent() {
            return "";
        }

        public String getNotationName() {
            return notation;
        }

        public String getInputEncoding() {
            return null;
        }

        public String getXmlEncoding() {
            return null;
        }

        public String getXmlVersion() {
            return null;
        }
    }
}
