package java.kvm.xml.dom;

import java.util.Objects;

/** Finds namespaces and prefixes from a node, as appendix B of DOM Level 3 says. */
final class Lookups {
    private Lookups() {}

    private static ElementNode nearest(BaseNode start) {
        BaseNode node = start;
        while (node != null && !(node instanceof ElementNode)) {
            node = node.container();
        }
        return (ElementNode) node;
    }

    private static ElementNode start(BaseNode node) {
        return node instanceof DocumentNode ? ((DocumentNode) node).getDocumentElement() : nearest(node);
    }

    static String uri(BaseNode node, String prefix) {
        for (ElementNode element = start(node); element != null; element = nearest(element.parent)) {
            if (element.uri != null && Objects.equals(prefix, element.getPrefix())) {
                return element.uri;
            }
            AttributeNode declaration = element.getAttributeNode(prefix == null ? "xmlns" : "xmlns:" + prefix);
            if (declaration != null && declaration.uri != null) {
                return NamedNode.orNull(declaration.getValue());
            }
        }
        return null;
    }

    static String prefix(BaseNode node, String uri) {
        for (ElementNode element = uri == null ? null
                : start(node); element != null; element = nearest(element.parent)) {
            if (uri.equals(element.uri) && element.getPrefix() != null && uri.equals(uri(node, element.getPrefix()))) {
                return element.getPrefix();
            }
            for (AttributeNode each : element.attributeList()) {
                if ("xmlns".equals(each.getPrefix()) && uri.equals(each.getValue())
                        && uri.equals(uri(node, each.localName))) {
                    return each.localName;
                }
            }
        }
        return null;
    }

    static boolean isDefault(BaseNode node, String uri) {
        for (ElementNode element = start(node); element != null; element = nearest(element.parent)) {
            if (element.getPrefix() == null) {
                return Objects.equals(uri, element.uri);
            }
            if (element.hasAttribute("xmlns")) {
                return Objects.equals(uri, element.getAttribute("xmlns"));
            }
        }
        return false;
    }
}
