package java.kvm.xml.dom;

import java.kvm.xml.Chars;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.w3c.dom.Attr;
import org.w3c.dom.CDATASection;
import org.w3c.dom.Comment;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.Document;
import org.w3c.dom.DocumentFragment;
import org.w3c.dom.DocumentType;
import org.w3c.dom.Element;
import org.w3c.dom.EntityReference;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.ProcessingInstruction;
import org.w3c.dom.Text;
import org.w3c.dom.UserDataHandler;
import org.w3c.dom.traversal.DocumentTraversal;
import org.w3c.dom.traversal.NodeFilter;
import org.w3c.dom.traversal.NodeIterator;
import org.w3c.dom.traversal.TreeWalker;

/** A document. */
final class DocumentNode extends ParentNode implements Document, DocumentTraversal {
    /** Grows with each change that a list of elements or the table of IDs could show. */
    long changes;
    boolean isStrict = true;
    /** The attributes that the DTD gives a default, by the name of their element. Null for none. */
    HashMap<String, List<AttributeNode>> defaults;
    String inputEncoding;
    String xmlEncoding;
    private boolean isStandalone;
    private String xmlVersion = "1.0";
    private String documentURI;
    private Configuration configuration;
    private HashMap<String, ElementNode> ids;
    private long changesOfIds;
    /** Those that must hear of removals. Null for none. */
    private Set<ListingIterator> iterators;

    DocumentNode() {
        super(null);
        owner = this;
    }

    @Override
    BaseNode copyFor(DocumentNode document, short operation) {
        DocumentNode copy = new DocumentNode();
        copy.defaults = defaults;
        copy.xmlVersion = xmlVersion;
        copy.isStandalone = isStandalone;
        return copy;
    }

    void removing(BaseNode node) {
        if (iterators != null) {
            iterators.forEach(iterator -> iterator.removing(node));
        }
    }

    private BaseNode child(short type) {
        BaseNode child = first;
        while (child != null && child.getNodeType() != type) {
            child = child.next;
        }
        return child;
    }

    @Override
    boolean allows(BaseNode child, Node old) {
        short type = child.getNodeType();
        if (type != ELEMENT_NODE && type != DOCUMENT_TYPE_NODE) {
            return type == COMMENT_NODE || type == PROCESSING_INSTRUCTION_NODE || !isStrict;
        }
        boolean isSecondOfFragment = child.parent instanceof FragmentNode && child instanceof ElementNode
                && ((ElementNode) child).getPreviousElementSibling() != null;
        return !isStrict || !isSecondOfFragment && (child(type) == null || child(type) == old);
    }

    public short getNodeType() {
        return DOCUMENT_NODE;
    }

    public String getNodeName() {
        return "#document";
    }

    @Override
    public String getTextContent() {
        return null;
    }

    @Override
    public void setTextContent(String text) {}

    @Override
    public String getBaseURI() {
        return documentURI;
    }

    public DocumentType getDoctype() {
        return (DocumentType) child(DOCUMENT_TYPE_NODE);
    }

    public ElementNode getDocumentElement() {
        return (ElementNode) child(ELEMENT_NODE);
    }

    public DOMImplementation getImplementation() {
        return Implementation.SHARED;
    }

    private String checked(String name) {
        if (isStrict && !Chars.isName(name)) {
            throw Faults.character();
        }
        return name;
    }

    private String localPart(String uri, String name) {
        if (isStrict) {
            Faults.checkQualified(NamedNode.orNull(uri), name);
        }
        return NamedNode.localPart(name);
    }

    public Element createElement(String name) {
        return new ElementNode(this, null, null, checked(name)).addDefaults();
    }

    public Element createElementNS(String uri, String name) {
        return new ElementNode(this, NamedNode.orNull(uri), localPart(uri, name), name).addDefaults();
    }

    public AttributeNode createAttribute(String name) {
        return new AttributeNode(this, null, null, checked(name), "");
    }

    public AttributeNode createAttributeNS(String uri, String name) {
        return new AttributeNode(this, NamedNode.orNull(uri), localPart(uri, name), name, "");
    }

    public DocumentFragment createDocumentFragment() {
        return new FragmentNode(this);
    }

    public Text createTextNode(String data) {
        return new TextNode(this, data);
    }

    public Comment createComment(String data) {
        return new CommentNode(this, data);
    }

    public CDATASection createCDATASection(String data) {
        return new TextNode.Section(this, data);
    }

    public ProcessingInstruction createProcessingInstruction(String target, String data) {
        return new InstructionNode(this, checked(target), data);
    }

    public EntityReference createEntityReference(String name) {
        return new ReferenceNode(this, checked(name));
    }

    public NodeList getElementsByTagName(String name) {
        return ElementList.named(this, name);
    }

    public NodeList getElementsByTagNameNS(String uri, String localName) {
        return ElementList.inNamespace(this, uri, localName);
    }

    public Element getElementById(String id) {
        ElementNode known = ids == null ? null : ids.get(id);
        if (ids == null || changesOfIds != changes && !hasId(known, id)) {
            ids = new HashMap<>();
            for (BaseNode node = first; node != null; node = node.following(this)) {
                if (node instanceof ElementNode) {
                    addIds((ElementNode) node);
                }
            }
            changesOfIds = changes;
        }
        return ids.get(id);
    }

    private void addIds(ElementNode element) {
        for (AttributeNode attribute : element.attributeList()) {
            if (attribute.isId) {
                ids.put(attribute.getValue(), element);
            }
        }
    }

    /** Spares a new table to a program that changes the elements as it looks them up. */
    private boolean hasId(ElementNode element, String id) {
        BaseNode top = element;
        while (top != null && top != this) {
            top = top.parent;
        }
        return top == this && element.attributeList().stream().anyMatch(each -> each.isId
                && each.getValue().equals(id));
    }

    public Node importNode(Node node, boolean deep) {
        if (node.getNodeType() == DOCUMENT_NODE || node.getNodeType() == DOCUMENT_TYPE_NODE) {
            throw Faults.unsupported();
        }
        return Copies.of(node, this, deep, UserDataHandler.NODE_IMPORTED);
    }

    public Node adoptNode(Node source) {
        if (!(source instanceof BaseNode)) {
            return null;
        }
        BaseNode root = (BaseNode) source;
        if (root instanceof DocumentNode || root instanceof DoctypeNode) {
            throw Faults.unsupported();
        }
        if (root instanceof DeclarationNode) {
            throw Faults.readOnly();
        }
        if (root.container() instanceof ElementNode && root instanceof Attr) {
            ((ElementNode) root.container()).removeAttributeNode((Attr) root);
        } else if (root.parent != null) {
            root.parent.removeChild(root);
        }
        adopt(root);
        return root;
    }

    private void adopt(BaseNode root) {
        for (BaseNode node = root; node != null; node = node.following(root)) {
            node.owner = this;
            if (node instanceof ElementNode) {
                ElementNode element = (ElementNode) node;
                element.attributeList().removeIf(attribute -> !attribute.isSpecified);
                element.attributeList().forEach(this::adopt);
                element.addDefaults();
            }
            node.tell(UserDataHandler.NODE_ADOPTED, null);
        }
    }

    public Node renameNode(Node node, String uri, String name) {
        if (node != this && node.getOwnerDocument() != this) {
            throw Faults.wrongDocument();
        }
        if (!(node instanceof NamedNode)) {
            throw Faults.unsupported();
        }
        ((NamedNode) node).rename(NamedNode.orNull(uri), name);
        ((NamedNode) node).tell(UserDataHandler.NODE_RENAMED, null);
        return node;
    }

    public String getInputEncoding() {
        return inputEncoding;
    }

    public String getXmlEncoding() {
        return xmlEncoding;
    }

    public String getXmlVersion() {
        return xmlVersion;
    }

    public boolean getXmlStandalone() {
        return isStandalone;
    }

    public void setXmlStandalone(boolean value) {
        isStandalone = value;
    }

    public void setXmlVersion(String version) {
        if (!version.equals("1.0") && !version.equals("1.1")) {
            throw Faults.unsupported();
        }
        xmlVersion = version;
    }

    public boolean getStrictErrorChecking() {
        return isStrict;
    }

    public void setStrictErrorChecking(boolean value) {
        isStrict = value;
    }

    public String getDocumentURI() {
        return documentURI;
    }

    public void setDocumentURI(String documentURI) {
        this.documentURI = documentURI;
    }

    public Configuration getDomConfig() {
        return configuration != null ? configuration : (configuration = new Configuration(""));
    }

    public void normalizeDocument() {
        DocumentNormaliser.run(this, getDomConfig());
    }

    private static Node given(Node root) {
        if (root == null) {
            throw Faults.unsupported();
        }
        return root;
    }

    public NodeIterator createNodeIterator(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities) {
        ListingIterator iterator = new ListingIterator(given(root), whatToShow, filter, expandsEntities);
        iterators = iterators != null ? iterators : Collections.newSetFromMap(new WeakHashMap<>());
        iterators.add(iterator);
        return iterator;
    }

    public TreeWalker createTreeWalker(Node root, int whatToShow, NodeFilter filter, boolean expandsEntities) {
        return new FilteredWalker(given(root), whatToShow, filter, expandsEntities);
    }
}
