package java.kvm.xml.dom;

import java.kvm.xml.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Objects;
import javax.xml.XMLConstants;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.ext.Locator2;

/** Builds a built-in tree from the events of the built-in parser, whose names need no checks. */
final class TreeBuilder extends DefaultHandler2 {
    final DocumentNode document = new DocumentNode();
    private final DomParserFactory options;
    private final boolean hasNamespaces;
    private ParentNode current = document;
    private Locator2 locator;
    /** Text that has no node yet. Most comes in one piece, which is kept as a string. */
    private CharSequence text;
    private boolean isIgnorable;
    /** Null outside the DTD. */
    private DoctypeNode doctype;
    private final StringBuilder subset = new StringBuilder();
    private boolean isInExternalSubset;
    /** How many entities are open whose content is left out. */
    private int hidingEntities;

    TreeBuilder(DomParserFactory options) {
        this.options = options;
        hasNamespaces = options.isNamespaceAware();
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = (Locator2) given;
        document.setDocumentURI(locator.getSystemId());
        document.inputEncoding = locator.getEncoding();
    }

    @Override
    public void declaration(String version, String encoding, String standalone) {
        document.setXmlVersion(version);
        document.xmlEncoding = encoding;
        document.setXmlStandalone("yes".equals(standalone));
    }

    private void flush() {
        if (text != null) {
            TextNode node = new TextNode(document, text.toString());
            node.isIgnorable = isIgnorable;
            current.link(node, null);
            text = null;
        }
    }

    private void add(BaseNode node) {
        if (hidingEntities == 0) {
            flush();
            current.link(node, null);
        }
    }

    @Override
    public void startElement(String uri, String localName, String qName, Attributes given) {
        ElementNode element = new ElementNode(document, uri.isEmpty() ? null : uri, hasNamespaces ? localName
                : null, qName);
        Tag tag = (Tag) given;
        for (int i = 0, count = tag.getLength(); i < count; i++) {
            Tag.Slot slot = tag.slot(i);
            AttributeNode attribute = new AttributeNode(document, slot.uri.isEmpty() ? null : slot.uri, hasNamespaces
                    ? slot.name.local : null, slot.name.text, slot.value);
            if (tag.isDeclared(i)) {
                attribute.type = tag.getType(i);
                attribute.isId = attribute.type.equals("ID");
                attribute.isSpecified = slot.isSpecified;
            }
            element.getAttributes().add(attribute);
        }
        add(element);
        current = hidingEntities == 0 ? element : current;
    }

    @Override
    public void endElement(String uri, String localName, String qName) {
        if (hidingEntities == 0) {
            flush();
            current = current.parent;
        }
    }

    @Override
    public void characters(char[] chars, int start, int length) {
        if (hidingEntities == 0) {
            text = text == null ? new String(chars, start, length) : (text instanceof String ? new StringBuilder(text)
                    : (StringBuilder) text).append(chars, start, length);
            isIgnorable = false;
        }
    }

    @Override
    public void ignorableWhitespace(char[] chars, int start, int length) {
        if (!options.isIgnoringElementContentWhitespace()) {
            boolean isAlone = text == null || isIgnorable;
            characters(chars, start, length);
            isIgnorable = isAlone;
        }
    }

    @Override
    public void startCDATA() {
        if (!options.isCoalescing()) {
            flush();
        }
    }

    @Override
    public void endCDATA() {
        if (!options.isCoalescing()) {
            String data = Objects.toString(text, "");
            text = null;
            add(new TextNode.Section(document, data));
        }
    }

    @Override
    public void comment(char[] chars, int start, int length) {
        if (doctype != null) {
            addToSubset("<!--" + new String(chars, start, length) + "-->");
        } else if (!options.isIgnoringComments()) {
            add(new CommentNode(document, new String(chars, start, length)));
        }
    }

    @Override
    public void processingInstruction(String target, String data) {
        add(new InstructionNode(document, target, data));
    }

    @Override
    public void skippedEntity(String name) {
        if (!options.isExpandEntityReferences()) {
            add(new ReferenceNode(document, name));
        }
    }

    /** As on HotSpot, a reference that is not expanded has no children. */
    @Override
    public void startEntity(String name) {
        if (doctype != null) {
            isInExternalSubset |= name.equals("[dtd]");
        } else if (!options.isExpandEntityReferences()) {
            skippedEntity(name);
            hidingEntities++;
        }
    }

    @Override
    public void endEntity(String name) {
        hidingEntities = Math.max(hidingEntities - 1, 0);
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
        add(doctype = new DoctypeNode(document, name, publicId, systemId));
    }

    @Override
    public void endDTD() {
        doctype.internalSubset = subset.length() == 0 ? null : subset.toString();
        doctype = null;
    }

    private void addToSubset(String declaration) {
        subset.append(isInExternalSubset ? "" : declaration);
    }

    @Override
    public void elementDecl(String name, String model) {
        addToSubset("<!ELEMENT " + name + ' ' + model + ">\n");
    }

    @Override
    public void attributeDecl(String element, String name, String type, String mode, String value) {
        addToSubset("<!ATTLIST " + element + ' ' + name + ' ' + type + (mode == null ? "" : ' ' + mode)
                + (value == null ? "" : " '" + value.replace("'", "&apos;") + '\'') + ">\n");
        if (value != null) {
            boolean isDeclaration = hasNamespaces && (name.equals("xmlns") || name.startsWith("xmlns:"));
            document.defaults = document.defaults != null ? document.defaults : new HashMap<>();
            document.defaults.computeIfAbsent(element, key -> new ArrayList<>()).add(new AttributeNode(document,
                    isDeclaration ? XMLConstants.XMLNS_ATTRIBUTE_NS_URI : null, null, name, value));
        }
    }

    private void entity(String name, String definition, String publicId, String systemId, String notation) {
        addToSubset("<!ENTITY " + name.replace("%", "% ") + ' ' + definition + ">\n");
        if (!name.startsWith("%")) {
            doctype.entities.add(new DeclarationNode.OfEntity(document, name, publicId, systemId, notation));
        }
    }

    private static String identifiers(String publicId, String systemId) {
        return (publicId == null ? "SYSTEM" : "PUBLIC '" + publicId + '\'')
                + (systemId == null ? "" : " '" + systemId + '\'');
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        char quote = value.indexOf('\'') < 0 ? '\'' : '"';
        entity(name, quote + value + quote, null, null, null);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        entity(name, identifiers(publicId, systemId), publicId, systemId, null);
    }

    @Override
    public void unparsedEntityDecl(String name, String publicId, String systemId, String notation) {
        entity(name, identifiers(publicId, systemId) + " NDATA " + notation, publicId, systemId, notation);
    }

    @Override
    public void notationDecl(String name, String publicId, String systemId) {
        addToSubset("<!NOTATION " + name + ' ' + identifiers(publicId, systemId).replace('\'', '"') + ">\n");
        doctype.notations.add(new DeclarationNode.OfNotation(document, name, publicId, systemId));
    }
}
