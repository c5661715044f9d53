package java.kvm.xml.dom;

import org.w3c.dom.ProcessingInstruction;

/** A processing instruction. */
final class InstructionNode extends DataNode implements ProcessingInstruction {
    private final String target;

    InstructionNode(DocumentNode owner, String target, String data) {
        super(owner, data);
        this.target = target;
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        return new InstructionNode(document, target, getData());
    }

    public short getNodeType() {
        return PROCESSING_INSTRUCTION_NODE;
    }

    public String getNodeName() {
        return target;
    }

    public String getTarget() {
        return target;
    }

    @Override
    public String getBaseURI() {
        return parent == null ? null : parent.getBaseURI();
    }
}
