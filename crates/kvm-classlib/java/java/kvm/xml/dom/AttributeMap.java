package java.kvm.xml.dom;

import org.w3c.dom.Node;

/** The attributes of an element. */
final class AttributeMap extends NodeMap<AttributeNode> {
    private final ElementNode element;

    AttributeMap(ElementNode element) {
        this.element = element;
    }

    @Override
    void add(AttributeNode attribute) {
        super.add(attribute);
        attribute.element = element;
    }

    void remove(AttributeNode attribute) {
        nodes.remove(attribute);
        attribute.element = null;
        attribute.isSpecified = true;
        element.owner.changes += attribute.isId ? 1 : 0;
        attribute.isId = false;
    }

    @Override
    public AttributeNode getNamedItemNS(String uri, String localName) {
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).is(NamedNode.orNull(uri), localName)) {
                return nodes.get(i);
            }
        }
        return null;
    }

    private AttributeNode set(Node node, boolean byNamespace) {
        element.checkWritable();
        if (node.getOwnerDocument() != element.owner) {
            throw Faults.wrongDocument();
        }
        if (!(node instanceof AttributeNode)) {
            throw Faults.hierarchy();
        }
        AttributeNode attribute = (AttributeNode) node;
        if (attribute.element != null) {
            if (attribute.element != element) {
                throw Faults.inUse();
            }
            return attribute;
        }
        AttributeNode old = byNamespace && attribute.localName != null
                ? getNamedItemNS(attribute.uri, attribute.localName) : null;
        old = old != null ? old : getNamedItem(attribute.name);
        if (old != null) {
            remove(old);
        }
        add(attribute);
        return old;
    }

    @Override
    public AttributeNode setNamedItem(Node node) {
        return set(node, false);
    }

    @Override
    public AttributeNode setNamedItemNS(Node node) {
        return set(node, true);
    }

    /** If the DTD gives it a default, that takes its place. */
    AttributeNode take(AttributeNode attribute) {
        element.checkWritable();
        if (attribute == null || attribute.element != element) {
            throw Faults.notFound();
        }
        remove(attribute);
        element.addDefaults();
        return attribute;
    }

    @Override
    public Node removeNamedItem(String name) {
        return take(getNamedItem(name));
    }

    @Override
    public Node removeNamedItemNS(String uri, String localName) {
        return take(getNamedItemNS(uri, localName));
    }
}
