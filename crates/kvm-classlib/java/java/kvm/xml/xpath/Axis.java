package java.kvm.xml.xpath;

import java.kvm.xml.Scope;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.w3c.dom.Node;

/** The ways from a node to others. Each gives the nearest first. */
enum Axis {
    CHILD, DESCENDANT, DESCENDANT_OR_SELF, FOLLOWING_SIBLING, FOLLOWING, ATTRIBUTE, NAMESPACE, SELF,
    PARENT, ANCESTOR, ANCESTOR_OR_SELF, PRECEDING_SIBLING, PRECEDING;

    boolean isReverse() {
        return compareTo(PARENT) >= 0;
    }

    /** Null if there is none of the name. */
    static Axis named(String name) {
        for (Axis axis : values()) {
            if (axis.name().toLowerCase(Locale.ROOT).replace('_', '-').equals(name)) {
                return axis;
            }
        }
        return null;
    }

    /** Adds those that pass the test, and stops when it has enough. */
    void collect(Node from, Predicate<Node> test, int enough, List<Node> found) {
        if (this == ATTRIBUTE || this == NAMESPACE) {
            attributes(from, test, found);
            return;
        }
        Set<Node> ancestors = this == PRECEDING ? Collections.newSetFromMap(new IdentityHashMap<>()) : null;
        for (Node node = from; this == PRECEDING && node != null; node = Model.parent(node)) {
            ancestors.add(node);
        }
        for (Node node = first(from); node != null && found.size() < enough; node = next(node, from)) {
            if (test.test(node) && (node == from || Model.isShown(node))
                    && (this != PRECEDING || !ancestors.contains(node))) {
                found.add(node);
            }
        }
    }

    private Node first(Node from) {
        switch (this) {
            case CHILD: return Model.firstChild(from);
            case SELF: case DESCENDANT_OR_SELF: case ANCESTOR_OR_SELF: return from;
            case PARENT: return Model.parent(from);
            case FOLLOWING: return !Model.isAttribute(from) ? Model.after(from, null) : Model.parent(from) == null
                    ? null : Model.following(Model.parent(from), null);
            default: return next(from, from);
        }
    }

    private Node next(Node node, Node from) {
        switch (this) {
            case CHILD: case FOLLOWING_SIBLING: return node.getNextSibling();
            case PRECEDING_SIBLING: return node.getPreviousSibling();
            case DESCENDANT: case DESCENDANT_OR_SELF: return Model.following(node, from);
            case FOLLOWING: return Model.following(node, null);
            case ANCESTOR: case ANCESTOR_OR_SELF: return Model.parent(node);
            case PRECEDING:
                Node last = node.getPreviousSibling();
                while (last != null && last.hasChildNodes()) {
                    last = last.getLastChild();
                }
                return last != null ? last : Model.parent(node);
            default: return null;
        }
    }

    /** A namespace is the attribute that declares it. */
    private void attributes(Node from, Predicate<Node> test, List<Node> found) {
        Set<String> declared = this == NAMESPACE ? new HashSet<>() : null;
        for (Node node = from; node != null && node.getNodeType() == Node.ELEMENT_NODE; node = this == NAMESPACE
                ? node.getParentNode() : null) {
            for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) {
                Node attribute = node.getAttributes().item(i);
                String prefix = Scope.declaredBy(attribute.getNodeName());
                boolean isOnAxis = this == ATTRIBUTE ? prefix == null
                        : prefix != null && declared.add(prefix) && !attribute.getNodeValue().isEmpty();
                if (isOnAxis && test.test(attribute)) {
                    found.add(attribute);
                }
            }
        }
    }
}
