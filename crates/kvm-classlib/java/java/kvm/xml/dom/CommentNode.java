package java.kvm.xml.dom;

import org.w3c.dom.Comment;

/** A comment. */
final class CommentNode extends DataNode implements Comment {
    CommentNode(DocumentNode owner, String data) {
        super(owner, data);
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        return new CommentNode(document, getData());
    }

    public short getNodeType() {
        return COMMENT_NODE;
    }

    public String getNodeName() {
        return "#comment";
    }
}
