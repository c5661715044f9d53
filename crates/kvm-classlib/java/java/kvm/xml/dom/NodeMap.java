package java.kvm.xml.dom;

import java.util.ArrayList;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** Nodes in the order of their names, as HotSpot keeps them. As it stands it cannot be changed. */
class NodeMap<T extends BaseNode> implements NamedNodeMap {
    final ArrayList<T> nodes = new ArrayList<>(4);

    /** As {@code Arrays.binarySearch} gives it. */
    final int search(String name) {
        int low = 0;
        for (int high = nodes.size() - 1; low <= high;) {
            int middle = low + high >>> 1;
            int order = name.compareTo(nodes.get(middle).getNodeName());
            if (order == 0) {
                return middle;
            }
            low = order > 0 ? middle + 1 : low;
            high = order > 0 ? high : middle - 1;
        }
        return -low - 1;
    }

    void add(T node) {
        int index = search(node.getNodeName());
        nodes.add(index < 0 ? -index - 1 : index, node);
    }

    public final T getNamedItem(String name) {
        int index = search(name);
        return index < 0 ? null : nodes.get(index);
    }

    public T getNamedItemNS(String uri, String localName) {
        return null;
    }

    public final T item(int index) {
        return index >= 0 && index < nodes.size() ? nodes.get(index) : null;
    }

    public final int getLength() {
        return nodes.size();
    }

    public Node setNamedItem(Node node) {
        throw Faults.readOnly();
    }

    public Node setNamedItemNS(Node node) {
        throw Faults.readOnly();
    }

    public Node removeNamedItem(String name) {
        throw Faults.readOnly();
    }

    public Node removeNamedItemNS(String uri, String localName) {
        throw Faults.readOnly();
    }
}
