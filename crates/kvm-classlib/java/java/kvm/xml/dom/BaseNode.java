package java.kvm.xml.dom;

import java.util.HashMap;
import org.w3c.dom.Document;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.UserDataHandler;

/** What all nodes have. As it stands it is a leaf. Walks of a tree use the links, and never recurse. */
abstract class BaseNode implements Node, NodeList {
    /** Null for a DOCTYPE that no document has yet. A document's is itself. */
    DocumentNode owner;
    ParentNode parent;
    BaseNode previous;
    BaseNode next;
    boolean isReadOnly;
    private HashMap<String, UserData> userData;

    private static final class UserData {
        Object value;
        UserDataHandler handler;
    }

    BaseNode(DocumentNode owner) {
        this.owner = owner;
    }

    /** A copy with no children, but for those of an attribute. */
    abstract BaseNode copyFor(DocumentNode document, short operation);

    BaseNode first() {
        return null;
    }

    /** The parent, or the element of an attribute. */
    BaseNode container() {
        return parent;
    }

    /** The next in document order, or null after the last that the root contains. */
    final BaseNode following(BaseNode root) {
        BaseNode child = first();
        return child != null ? child : after(root);
    }

    final BaseNode after(BaseNode root) {
        BaseNode node = this;
        while (node != root && node != null && node.next == null) {
            node = node.parent;
        }
        return node == root || node == null ? null : node.next;
    }

    final void checkWritable() {
        if (isReadOnly && owner.isStrict) {
            throw Faults.readOnly();
        }
    }

    void freeze(boolean value) {
        isReadOnly = value;
    }

    final void freezeAll(boolean value) {
        for (BaseNode node = this; node != null; node = node.following(this)) {
            node.freeze(value);
        }
    }

    public String getNodeValue() {
        return null;
    }

    public void setNodeValue(String value) {}

    public final Node getParentNode() {
        return parent;
    }

    public final NodeList getChildNodes() {
        return this;
    }

    public Node item(int index) {
        return null;
    }

    public int getLength() {
        return 0;
    }

    public final Node getFirstChild() {
        return first();
    }

    public Node getLastChild() {
        return null;
    }

    public final Node getPreviousSibling() {
        return previous;
    }

    public final Node getNextSibling() {
        return next;
    }

    public NamedNodeMap getAttributes() {
        return null;
    }

    public boolean hasAttributes() {
        return false;
    }

    public final Document getOwnerDocument() {
        return owner == this ? null : owner;
    }

    public Node insertBefore(Node child, Node before) {
        throw Faults.hierarchy();
    }

    public Node replaceChild(Node child, Node old) {
        throw Faults.hierarchy();
    }

    public Node removeChild(Node child) {
        throw Faults.notFound();
    }

    public final Node appendChild(Node child) {
        return insertBefore(child, null);
    }

    public final boolean hasChildNodes() {
        return first() != null;
    }

    public final Node cloneNode(boolean deep) {
        return Copies.of(this, owner, deep, UserDataHandler.NODE_CLONED);
    }

    public void normalize() {}

    public final boolean isSupported(String feature, String version) {
        return Implementation.has(feature, version);
    }

    public final Object getFeature(String feature, String version) {
        return isSupported(feature, version) ? this : null;
    }

    public String getNamespaceURI() {
        return null;
    }

    public String getPrefix() {
        return null;
    }

    public void setPrefix(String prefix) {
        throw Faults.namespace();
    }

    public String getLocalName() {
        return null;
    }

    public String getBaseURI() {
        return null;
    }

    public String getTextContent() {
        return getNodeValue();
    }

    public void setTextContent(String text) {
        setNodeValue(text);
    }

    public final boolean isSameNode(Node other) {
        return this == other;
    }

    public final short compareDocumentPosition(Node other) {
        return Comparisons.position(this, other);
    }

    public final boolean isEqualNode(Node other) {
        return Comparisons.areEqual(this, other);
    }

    public final String lookupPrefix(String uri) {
        return Lookups.prefix(this, uri);
    }

    public final String lookupNamespaceURI(String prefix) {
        return Lookups.uri(this, prefix);
    }

    public final boolean isDefaultNamespace(String uri) {
        return Lookups.isDefault(this, uri);
    }

    public final Object setUserData(String key, Object value, UserDataHandler handler) {
        Object old = getUserData(key);
        userData = userData != null ? userData : new HashMap<>();
        UserData data = new UserData();
        data.value = value;
        data.handler = handler;
        userData.compute(key, (name, before) -> value == null ? null : data);
        return old;
    }

    public final Object getUserData(String key) {
        return userData == null || !userData.containsKey(key) ? null : userData.get(key).value;
    }

    final void tell(short operation, Node result) {
        if (userData != null) {
            new HashMap<>(userData).forEach((key, data) -> {
                if (data.handler != null) {
                    data.handler.handle(operation, key, data.value, this, result);
                }
            });
        }
    }

    @Override
    public String toString() {
        return '[' + getNodeName() + ": " + getNodeValue() + ']';
    }
}
