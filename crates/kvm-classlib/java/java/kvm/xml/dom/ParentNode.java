package java.kvm.xml.dom;

import java.util.Objects;
import org.w3c.dom.Node;

/** A node that has children. */
abstract class ParentNode extends BaseNode {
    BaseNode first;
    BaseNode last;
    private int count;
    /** The child that was last asked for by its index, so that a loop over them takes linear time. Null for none. */
    private BaseNode cursor;
    private int cursorIndex;

    ParentNode(DocumentNode owner) {
        super(owner);
    }

    @Override
    BaseNode first() {
        return first;
    }

    @Override
    public final Node getLastChild() {
        return first() == null ? null : last;
    }

    @Override
    public final int getLength() {
        return first() == null ? 0 : count;
    }

    @Override
    public final Node item(int index) {
        if (index < 0 || index >= getLength()) {
            return null;
        }
        if (cursor == null || Math.abs(index - cursorIndex) > Math.min(index, count - index)) {
            cursor = index <= count / 2 ? first : last;
            cursorIndex = cursor == first ? 0 : count - 1;
        }
        for (; cursorIndex < index; cursorIndex++) {
            cursor = cursor.next;
        }
        for (; cursorIndex > index; cursorIndex--) {
            cursor = cursor.previous;
        }
        return cursor;
    }

    /** Adds a child that has no parent, with no checks. */
    final void link(BaseNode child, BaseNode before) {
        child.parent = this;
        child.next = before;
        child.previous = before == null ? last : before.previous;
        if (child.previous == null) {
            first = child;
        } else {
            child.previous.next = child;
        }
        if (before == null) {
            last = child;
        } else {
            before.previous = child;
            cursor = before == cursor ? child : null;
        }
        count++;
        owner.changes++;
    }

    final void unlink(BaseNode child) {
        owner.removing(child);
        cursor = child == cursor ? child.previous : null;
        cursorIndex--;
        if (child.previous == null) {
            first = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            last = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.parent = null;
        child.previous = child.next = null;
        count--;
        owner.changes++;
    }

    final void unlinkAll() {
        while (first != null) {
            unlink(first);
        }
    }

    /** The old child, which may be null, is about to go. */
    boolean allows(BaseNode child, Node old) {
        short type = child.getNodeType();
        return type == ELEMENT_NODE || child instanceof DataNode || type == ENTITY_REFERENCE_NODE;
    }

    /** Is told before a program changes the children. */
    void changing() {
        checkWritable();
    }

    private BaseNode own(Node child) {
        if (!(child instanceof BaseNode) || ((BaseNode) child).parent != this) {
            throw Faults.notFound();
        }
        return (BaseNode) child;
    }

    private void insert(Node given, Node before, Node old) {
        changing();
        boolean isNewDoctype = given instanceof DoctypeNode && ((BaseNode) given).owner == null && this == owner;
        if (!(Objects.requireNonNull(given) instanceof BaseNode)
                || ((BaseNode) given).owner != owner && !isNewDoctype) {
            throw Faults.wrongDocument();
        }
        BaseNode child = (BaseNode) given;
        boolean isFragment = child instanceof FragmentNode;
        for (BaseNode each = isFragment ? child.first() : child; each != null; each = isFragment ? each.next : null) {
            if (!allows(each, old)) {
                throw Faults.hierarchy();
            }
        }
        BaseNode anchor = before == null ? null : own(before);
        // A node with no children can be an ancestor only of itself, which keeps the building of a deep tree linear.
        for (BaseNode ancestor = this; ancestor != null; ancestor = child.first() == null ? null : ancestor.parent) {
            if (ancestor == child) {
                throw Faults.hierarchy();
            }
        }
        if (isFragment) {
            for (BaseNode each; (each = child.first()) != null; link(each, anchor)) {
                ((ParentNode) child).unlink(each);
            }
        } else if (child != anchor) {
            if (child.parent != null) {
                child.parent.removeChild(child);
            }
            child.owner = owner;
            link(child, anchor);
        }
    }

    @Override
    public final Node insertBefore(Node child, Node before) {
        insert(child, before, null);
        return child;
    }

    @Override
    public final Node replaceChild(Node child, Node old) {
        insert(child, Objects.requireNonNull(old), old);
        return child == old ? old : removeChild(old);
    }

    @Override
    public final Node removeChild(Node child) {
        changing();
        unlink(own(child));
        return child;
    }

    @Override
    public final void normalize() {
        for (BaseNode node = first(); node != null;) {
            if (node.getNodeType() != TEXT_NODE || node.isReadOnly) {
                node = node.following(this);
                continue;
            }
            TextNode text = (TextNode) node;
            if (text.next != null && text.next.getNodeType() == TEXT_NODE) {
                StringBuilder joined = new StringBuilder(text.text());
                while (text.next != null && text.next.getNodeType() == TEXT_NODE) {
                    joined.append(((TextNode) text.next).text());
                    text.parent.unlink(text.next);
                }
                text.data = joined.toString();
            }
            node = text.after(this);
            if (text.text().isEmpty()) {
                text.parent.unlink(text);
            }
        }
    }

    @Override
    public String getTextContent() {
        if (first == last && first instanceof TextNode && !((TextNode) first).isIgnorable) {
            return ((TextNode) first).text();
        }
        StringBuilder text = new StringBuilder();
        for (BaseNode node = first(); node != null; node = node.following(this)) {
            if (node instanceof TextNode && !((TextNode) node).isIgnorable) {
                text.append(((TextNode) node).text());
            }
        }
        return text.toString();
    }

    @Override
    public void setTextContent(String text) {
        changing();
        unlinkAll();
        if (text != null && !text.isEmpty()) {
            link(new TextNode(owner, text), null);
        }
    }
}
