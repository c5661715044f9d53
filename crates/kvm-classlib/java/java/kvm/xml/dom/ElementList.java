package java.kvm.xml.dom;

import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Predicate;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** The elements under a node that have a name. It searches as far as it is asked, and again after the tree changes. */
final class ElementList implements NodeList {
    private final ParentNode root;
    private final Predicate<ElementNode> test;
    private final ArrayList<ElementNode> found = new ArrayList<>();
    /** The next node to look at, or null. */
    private BaseNode frontier;
    private DocumentNode document;
    private long changes;

    private ElementList(ParentNode root, Predicate<ElementNode> test) {
        this.root = root;
        this.test = test;
    }

    static NodeList named(ParentNode root, String name) {
        boolean isAny = "*".equals(name);
        return new ElementList(root, element -> isAny || element.name.equals(name));
    }

    static NodeList inNamespace(ParentNode root, String uri, String localName) {
        return new ElementList(root, element -> ("*".equals(localName) || localName.equals(element.localName))
                && ("*".equals(uri) || Objects.equals(NamedNode.orNull(uri), element.uri)));
    }

    private void searchTo(int index) {
        if (document != root.owner || changes != document.changes) {
            document = root.owner;
            changes = document.changes;
            found.clear();
            frontier = root.first;
        }
        for (; frontier != null && found.size() <= index; frontier = frontier.following(root)) {
            if (frontier instanceof ElementNode && test.test((ElementNode) frontier)) {
                found.add((ElementNode) frontier);
            }
        }
    }

    public Node item(int index) {
        searchTo(index);
        return index >= 0 && index < found.size() ? found.get(index) : null;
    }

    public int getLength() {
        searchTo(Integer.MAX_VALUE);
        return found.size();
    }
}
