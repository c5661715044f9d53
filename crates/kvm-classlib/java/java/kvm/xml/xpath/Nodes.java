package java.kvm.xml.xpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.xml.xpath.XPathException;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** A set of nodes in document order, as expressions and programs see it. */
final class Nodes implements NodeList, XPathNodes {
    /** More are sorted by numbering their tree, and not by comparing their places. */
    private static final int FEW = 16;

    final ArrayList<Node> list = new ArrayList<>();

    static Nodes of(Node node) {
        Nodes nodes = new Nodes();
        nodes.list.add(node);
        return nodes;
    }

    public Node item(int index) {
        return index >= 0 && index < list.size() ? list.get(index) : null;
    }

    public int getLength() {
        return list.size();
    }

    public int size() {
        return list.size();
    }

    public Iterator<Node> iterator() {
        return Collections.unmodifiableList(list).iterator();
    }

    public Node get(int index) throws XPathException {
        if (item(index) == null) {
            throw new IndexOutOfBoundsException("Index " + index + " is out of bounds");
        }
        return item(index);
    }

    /** Puts them in order, with each once. */
    Nodes sorted() {
        Set<Node> members = Collections.newSetFromMap(new IdentityHashMap<>());
        list.removeIf(node -> !members.add(node));
        if (list.size() <= FEW) {
            list.sort((one, other) -> one == other ? 0
                    : (one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) != 0 ? -1 : 1);
            return this;
        }
        List<Node> unordered = new ArrayList<>(list);
        list.clear();
        for (Node each : unordered) {
            if (members.contains(each)) {
                gather(Model.root(each), members);
            }
        }
        return this;
    }

    private void gather(Node root, Set<Node> members) {
        for (Node node = root; node != null && !members.isEmpty(); node = Model.following(node, root)) {
            if (members.remove(node)) {
                list.add(node);
            }
            for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) {
                if (members.remove(node.getAttributes().item(i))) {
                    list.add(node.getAttributes().item(i));
                }
            }
        }
    }
}
