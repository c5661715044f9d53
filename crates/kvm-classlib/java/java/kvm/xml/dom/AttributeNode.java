package java.kvm.xml.dom;

import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** An attribute. It holds a string until its children are asked for. */
final class AttributeNode extends NamedNode implements Attr {
    /** Null once it has children. */
    private String value;
    ElementNode element;
    boolean isSpecified = true;
    boolean isId;
    /** As a DTD declares it, or null. */
    String type;

    AttributeNode(DocumentNode owner, String uri, String localName, String name, String value) {
        super(owner, uri, localName, name);
        this.value = value;
    }

    @Override
    BaseNode first() {
        if (value != null) {
            link(new TextNode(owner, value), null);
            first.isReadOnly = isReadOnly;
            value = null;
        }
        return first;
    }

    @Override
    BaseNode container() {
        return element;
    }

    @Override
    AttributeNode copyFor(DocumentNode document, short operation) {
        AttributeNode copy = new AttributeNode(document, uri, localName, name, getValue());
        copy.type = type;
        return copy;
    }

    @Override
    boolean allows(BaseNode child, Node old) {
        return child.getNodeType() == TEXT_NODE || child.getNodeType() == ENTITY_REFERENCE_NODE;
    }

    @Override
    void changing() {
        checkWritable();
        first();
        isSpecified = true;
    }

    @Override
    void rename(String newUri, String newName) {
        super.rename(newUri, newName);
        if (element != null) {
            ElementNode holder = element;
            holder.attributes.remove(this);
            holder.setAttributeNodeNS(this);
        }
    }

    public short getNodeType() {
        return ATTRIBUTE_NODE;
    }

    public String getName() {
        return name;
    }

    public boolean getSpecified() {
        return isSpecified;
    }

    public String getValue() {
        return value != null ? value : super.getTextContent();
    }

    public void setValue(String text) {
        checkWritable();
        unlinkAll();
        value = text == null ? "" : text;
        isSpecified = true;
        owner.changes += isId ? 1 : 0;
    }

    @Override
    public String getNodeValue() {
        return getValue();
    }

    @Override
    public void setNodeValue(String text) {
        setValue(text);
    }

    @Override
    public String getTextContent() {
        return getValue();
    }

    @Override
    public void setTextContent(String text) {
        setValue(text);
    }

    public Element getOwnerElement() {
        return element;
    }

    public boolean isId() {
        return isId;
    }

    @Override
    public String getTypeName() {
        return type;
    }

    @Override
    public String toString() {
        return name + "=\"" + getValue() + '"';
    }
}
