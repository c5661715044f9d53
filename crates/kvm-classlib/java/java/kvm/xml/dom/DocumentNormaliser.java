package java.kvm.xml.dom;

import java.util.ArrayList;
import java.util.Objects;
import javax.xml.XMLConstants;
import org.w3c.dom.CDATASection;

/** Makes a document what it would be if it were saved and loaded again. */
final class DocumentNormaliser {
    private DocumentNormaliser() {}

    static void run(DocumentNode document, Configuration with) {
        for (BaseNode node = document.first; node != null;) {
            BaseNode next = node.following(document);
            ParentNode parent = node.parent;
            if (node instanceof ElementNode) {
                declareNamespaces((ElementNode) node, with);
            } else if (node instanceof CDATASection && !with.isOn("cdata-sections")) {
                parent.link(new TextNode(document, node.getNodeValue()), node);
                parent.unlink(node);
            } else if (node instanceof ReferenceNode && node.hasChildNodes() && !with.isOn("entities")) {
                node.freezeAll(false);
                for (BaseNode child; (child = node.first()) != null; parent.link(child, node)) {
                    ((ParentNode) node).unlink(child);
                }
                parent.unlink(node);
            } else if (node instanceof CommentNode && !with.isOn("comments") || node instanceof TextNode
                    && ((TextNode) node).isIgnorable && !with.isOn("element-content-whitespace")) {
                parent.unlink(node);
            }
            node = next;
        }
        document.normalize();
    }

    private static void declareNamespaces(ElementNode element, Configuration with) {
        if (!with.isOn("namespaces") || element.localName == null || element.isReadOnly) {
            return;
        }
        if (!with.isOn("namespace-declarations")) {
            element.attributeList().removeIf(attribute -> XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(attribute.uri));
            return;
        }
        declare(element, element.getPrefix(), element.uri);
        for (AttributeNode attribute : new ArrayList<>(element.attributeList())) {
            if (attribute.uri != null && !attribute.name.startsWith("xml")) {
                String prefix = attribute.getPrefix() != null ? attribute.getPrefix()
                        : element.lookupPrefix(attribute.uri);
                for (int i = 1; prefix == null || declared(element, prefix) != null
                        && !attribute.uri.equals(declared(element, prefix)); i++) {
                    prefix = "NS" + i;
                }
                attribute.setPrefix(prefix);
                declare(element, prefix, attribute.uri);
            }
        }
    }

    private static String nameFor(String prefix) {
        return prefix == null ? "xmlns" : "xmlns:" + prefix;
    }

    private static String declared(BaseNode start, String prefix) {
        for (BaseNode node = start; node != null; node = node.parent) {
            if (node instanceof ElementNode && ((ElementNode) node).hasAttribute(nameFor(prefix))) {
                return NamedNode.orNull(((ElementNode) node).getAttribute(nameFor(prefix)));
            }
        }
        return null;
    }

    private static void declare(ElementNode element, String prefix, String uri) {
        if (!Objects.equals(uri, declared(element, prefix))) {
            element.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, nameFor(prefix), uri);
        }
    }
}
