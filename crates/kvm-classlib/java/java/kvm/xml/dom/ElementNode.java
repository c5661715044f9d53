package java.kvm.xml.dom;

import java.kvm.xml.Locations;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.ElementTraversal;
import org.w3c.dom.NodeList;
import org.w3c.dom.UserDataHandler;

/** An element. */
final class ElementNode extends NamedNode implements Element, ElementTraversal {
    /** Null until it is needed. */
    AttributeMap attributes;

    ElementNode(DocumentNode owner, String uri, String localName, String name) {
        super(owner, uri, localName, name);
    }

    @Override
    ElementNode copyFor(DocumentNode document, short operation) {
        ElementNode copy = new ElementNode(document, uri, localName, name);
        for (AttributeNode attribute : attributeList()) {
            if (attribute.isSpecified || operation == UserDataHandler.NODE_CLONED) {
                AttributeNode each = attribute.copyFor(document, operation);
                each.isSpecified = attribute.isSpecified;
                each.isId = attribute.isId;
                copy.getAttributes().add(each);
                attribute.tell(operation, each);
            }
        }
        return copy.addDefaults();
    }

    List<AttributeNode> attributeList() {
        return attributes == null ? Collections.<AttributeNode>emptyList() : attributes.nodes;
    }

    ElementNode addDefaults() {
        List<AttributeNode> defaults = owner.defaults == null ? null : owner.defaults.get(name);
        for (int i = 0; defaults != null && i < defaults.size(); i++) {
            AttributeNode model = defaults.get(i);
            if (!hasAttribute(model.name)) {
                AttributeNode added = model.copyFor(owner, UserDataHandler.NODE_CLONED);
                added.isSpecified = false;
                added.localName = localName == null ? null : localPart(added.name);
                getAttributes().add(added);
            }
        }
        return this;
    }

    @Override
    void freeze(boolean value) {
        isReadOnly = value;
        for (AttributeNode attribute : attributeList()) {
            attribute.freezeAll(value);
        }
    }

    public short getNodeType() {
        return ELEMENT_NODE;
    }

    public String getTagName() {
        return name;
    }

    @Override
    public AttributeMap getAttributes() {
        return attributes != null ? attributes : (attributes = new AttributeMap(this));
    }

    @Override
    public boolean hasAttributes() {
        return attributes != null && attributes.getLength() > 0;
    }

    public AttributeNode getAttributeNode(String attribute) {
        return attributes == null ? null : attributes.getNamedItem(attribute);
    }

    public AttributeNode getAttributeNodeNS(String namespace, String local) {
        return attributes == null ? null : attributes.getNamedItemNS(namespace, local);
    }

    private static String valueOf(AttributeNode attribute) {
        return attribute == null ? "" : attribute.getValue();
    }

    public String getAttribute(String attribute) {
        return valueOf(getAttributeNode(attribute));
    }

    public String getAttributeNS(String namespace, String local) {
        return valueOf(getAttributeNodeNS(namespace, local));
    }

    public boolean hasAttribute(String attribute) {
        return getAttributeNode(attribute) != null;
    }

    public boolean hasAttributeNS(String namespace, String local) {
        return getAttributeNodeNS(namespace, local) != null;
    }

    public void setAttribute(String attributeName, String value) {
        checkWritable();
        AttributeNode attribute = getAttributeNode(attributeName);
        if (attribute == null) {
            getAttributes().add(attribute = owner.createAttribute(attributeName));
        }
        attribute.setValue(value);
    }

    public void setAttributeNS(String namespace, String qName, String value) {
        checkWritable();
        AttributeNode made = owner.createAttributeNS(namespace, qName);
        AttributeNode attribute = getAttributeNodeNS(namespace, made.localName);
        if (attribute == null) {
            setAttributeNodeNS(attribute = made);
        } else if (!attribute.name.equals(qName)) {
            attribute.rename(made.uri, qName);
        }
        attribute.localName = made.localName;
        attribute.setValue(value);
    }

    private void drop(AttributeNode attribute) {
        checkWritable();
        if (attribute != null) {
            attributes.take(attribute);
        }
    }

    public void removeAttribute(String attribute) {
        drop(getAttributeNode(attribute));
    }

    public void removeAttributeNS(String namespace, String local) {
        drop(getAttributeNodeNS(namespace, local));
    }

    public Attr setAttributeNode(Attr attribute) {
        return getAttributes().setNamedItem(attribute);
    }

    public Attr setAttributeNodeNS(Attr attribute) {
        return getAttributes().setNamedItemNS(attribute);
    }

    public Attr removeAttributeNode(Attr attribute) {
        return getAttributes().take(attribute instanceof AttributeNode ? (AttributeNode) attribute : null);
    }

    public NodeList getElementsByTagName(String tagName) {
        return ElementList.named(this, tagName);
    }

    public NodeList getElementsByTagNameNS(String namespace, String local) {
        return ElementList.inNamespace(this, namespace, local);
    }

    public void setIdAttribute(String attribute, boolean isId) {
        setIdAttributeNode(getAttributeNode(attribute), isId);
    }

    public void setIdAttributeNS(String namespace, String local, boolean isId) {
        setIdAttributeNode(getAttributeNodeNS(namespace, local), isId);
    }

    public void setIdAttributeNode(Attr attribute, boolean isId) {
        checkWritable();
        if (attribute == null || attribute.getOwnerElement() != this) {
            throw Faults.notFound();
        }
        ((AttributeNode) attribute).isId = isId;
        owner.changes++;
    }

    @Override
    public String getBaseURI() {
        ArrayDeque<String> bases = new ArrayDeque<>();
        BaseNode top = this;
        for (BaseNode node = this; node != null; top = node, node = node.parent) {
            if (node instanceof ElementNode && ((ElementNode) node).hasAttribute("xml:base")) {
                bases.push(((ElementNode) node).getAttribute("xml:base"));
            }
        }
        String base = top == owner ? owner.getDocumentURI() : null;
        for (String each : bases) {
            base = base != null || each.contains(":") ? Locations.resolve(each, base) : null;
        }
        return base;
    }

    private static Element elementFrom(BaseNode start, boolean isForward) {
        BaseNode node = start;
        while (node != null && !(node instanceof ElementNode)) {
            node = isForward ? node.next : node.previous;
        }
        return (Element) node;
    }

    public Element getFirstElementChild() {
        return elementFrom(first, true);
    }

    public Element getLastElementChild() {
        return elementFrom(last, false);
    }

    public Element getPreviousElementSibling() {
        return elementFrom(previous, false);
    }

    public Element getNextElementSibling() {
        return elementFrom(next, true);
    }

    public int getChildElementCount() {
        int elements = 0;
        for (BaseNode child = first; child != null; child = child.next) {
            elements += child instanceof ElementNode ? 1 : 0;
        }
        return elements;
    }
}
