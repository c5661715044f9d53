package java.kvm.xml.dom;

import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.CDATASection;
import org.w3c.dom.Text;

/** Text. */
class TextNode extends DataNode implements Text {
    boolean isIgnorable;

    TextNode(DocumentNode owner, String data) {
        super(owner, data);
    }

    @Override
    TextNode copyFor(DocumentNode document, short operation) {
        TextNode copy = new TextNode(document, getData());
        copy.isIgnorable = isIgnorable;
        return copy;
    }

    public short getNodeType() {
        return TEXT_NODE;
    }

    public String getNodeName() {
        return "#text";
    }

    public final boolean isElementContentWhitespace() {
        return isIgnorable;
    }

    public final Text splitText(int offset) {
        checkWritable();
        // As on HotSpot, the rest of a CDATA section is plain text.
        TextNode rest = new TextNode(owner, substringData(offset, Integer.MAX_VALUE));
        data = text().substring(0, offset);
        if (parent != null) {
            parent.link(rest, next);
        }
        return rest;
    }

    /** The siblings that are text and touch this one, with it. */
    private List<TextNode> run() {
        BaseNode node = this;
        while (node.previous instanceof TextNode) {
            node = node.previous;
        }
        List<TextNode> run = new ArrayList<>();
        for (; node instanceof TextNode; node = node.next) {
            run.add((TextNode) node);
        }
        return run;
    }

    public final String getWholeText() {
        StringBuilder text = new StringBuilder();
        for (TextNode each : run()) {
            text.append(each.text());
        }
        return text.toString();
    }

    public final Text replaceWholeText(String text) {
        setData(text);
        boolean isEmpty = text == null || text.isEmpty();
        for (TextNode each : run()) {
            if (each.parent != null && (each != this || isEmpty)) {
                each.parent.unlink(each);
            }
        }
        return isEmpty ? null : this;
    }

    static final class Section extends TextNode implements CDATASection {
        Section(DocumentNode owner, String data) {
            super(owner, data);
        }

        @Override
        TextNode copyFor(DocumentNode document, short operation) {
            return new Section(document, getData());
        }

        @Override
        public short getNodeType() {
            return CDATA_SECTION_NODE;
        }

        @Override
        public String getNodeName() {
            return "#cdata-section";
        }
    }
}
