package java.kvm.xml;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import javax.xml.XMLConstants;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.EntityResolver2;

/**
 * The parser under SAX, DOM and StAX. Each call of {@link #next} reads one event into the fields, which hold until the
 * next call. It does not recurse, and keeps only one token and the open elements.
 */
public final class PullParser extends Lexer {
    public static final int START_ELEMENT = 1;
    public static final int END_ELEMENT = 2;
    public static final int TEXT = 3;
    /** White space where the DTD allows only elements. */
    public static final int SPACE = 4;
    public static final int CDATA = 5;
    public static final int COMMENT = 6;
    public static final int INSTRUCTION = 7;
    public static final int DOCTYPE = 8;
    public static final int START_ENTITY = 9;
    public static final int END_ENTITY = 10;
    public static final int SKIPPED_ENTITY = 11;
    public static final int END_DOCUMENT = 12;

    /** Longer text comes as several events. */
    private static final int LONGEST_RUN = 4096;

    /** Of an element. */
    public Name name;
    public String uri;
    public final Tag tag;
    public final Bindings bindings = new Bindings();
    /** The first of the bindings that the element declares. */
    public int firstBinding;
    /** Of text, a comment or a DOCTYPE. */
    public char[] chars;
    public int start;
    public int length;
    /** The target of an instruction, or the name of an entity. */
    public String target;
    public String data;
    /** Whether the declarations of namespaces stay among the attributes. */
    public boolean keepsDeclarations;
    /** Whether references to entities are reported as skipped, and not followed. */
    public boolean keepsReferences;

    private final char[] referenced = new char[2];
    private Name[] open = new Name[16];
    private int[] firstBindings = new int[16];
    private int depth;
    private long tags;
    private boolean isEmptyElement;
    private boolean mustUnbind;
    private DtdReader dtd;
    private DtdValidator validator;

    public PullParser(InputSource source, Settings settings, Handlers handlers) throws IOException, SAXException {
        super(settings, handlers);
        tag = new Tag(settings);
        names.of("").uri = "";
        names.of("xml").uri = XMLConstants.XML_NS_URI;
        validator = settings.validates ? new DtdValidator(this) : null;
        open(source, null);
    }

    /** Comes before the first event. */
    public void readDeclaration() throws IOException, SAXException {
        declaration();
    }

    public List<DeclaredEntity> entities() {
        return dtd == null ? Collections.<DeclaredEntity>emptyList() : dtd.entities;
    }

    public Collection<DeclaredEntity> notations() {
        return dtd == null ? Collections.<DeclaredEntity>emptyList() : dtd.notations.values();
    }

    /** Null if it is not declared. */
    public DeclaredEntity entity(String entityName) {
        return names.of(entityName).general;
    }

    @Override
    void invalid(String message) throws SAXException {
        if (validator != null && handlers.errors != null) {
            handlers.errors.error(new SAXParseException(message, this));
        }
    }

    public int next() throws IOException, SAXException {
        in.mark = -1;
        if (mustUnbind) {
            mustUnbind = false;
            bindings.keep(firstBinding);
        }
        if (isEmptyElement) {
            isEmptyElement = false;
            return endElement();
        }
        int event = depth == 0 ? outsideRoot() : content();
        if (validator != null && event > END_ELEMENT) {
            validator.other(event);
        }
        return event;
    }

    private int outsideRoot() throws IOException, SAXException {
        skipSpace();
        boolean isProlog = tags == 0;
        if (peek() == END) {
            if (isProlog) {
                throw fault("Premature end of file.");
            }
            return END_DOCUMENT;
        }
        if (!skip('<')) {
            throw fault((peek() == '&' ? "Reference" : "Content") + " is not allowed in "
                    + (isProlog ? "prolog." : "trailing section."));
        }
        if (skip('?')) {
            return instruction();
        }
        if (skip("!--")) {
            return marked(comment(), COMMENT);
        }
        if (isProlog && skip("!DOCTYPE")) {
            return doctype();
        }
        Name root = isProlog ? name() : null;
        if (root == null) {
            throw faultHere("The markup in the document " + (isProlog ? "preceding" : "following")
                    + " the root element must be well-formed.");
        }
        if (dtd == null && handlers.resolver instanceof EntityResolver2 && settings.dtdSupport().equals("allow")) {
            DtdReader supplied = new DtdReader(this, false);
            dtd = supplied.supply(root) ? supplied : null;
        }
        if (validator != null && !validator.root(dtd == null ? null : dtd.root, root)) {
            validator = null;
        }
        return startElement(root);
    }

    private int doctype() throws IOException, SAXException {
        String support = settings.dtdSupport();
        if (support.equals("deny")) {
            throw fault("DOCTYPE is disallowed when the feature "
                    + "\"http://apache.org/xml/features/disallow-doctype-decl\" set to true.");
        }
        if (dtd != null) {
            throw fault("Already seen doctype.");
        }
        validator = validator == null && settings.validatesIfDeclared() ? new DtdValidator(this) : validator;
        in.pin = in.at;
        dtd = new DtdReader(this, support.equals("ignore"));
        dtd.doctype();
        chars = "<!DOCTYPE".concat(new String(in.chars, in.pin, in.at - in.pin)).toCharArray();
        start = 0;
        length = chars.length;
        in.pin = -1;
        return DOCTYPE;
    }

    private int marked(int count, int event) {
        chars = in.chars;
        start = in.mark;
        length = count;
        return event;
    }

    private int instruction() throws IOException, SAXException {
        target = instructionTarget();
        data = instructionData();
        return INSTRUCTION;
    }

    private int content() throws IOException, SAXException {
        int c = peek();
        if (c != '<') {
            return c == '&' ? reference() : c == END ? endOfEntity() : text();
        }
        in.at++;
        c = peek();
        if (c == '/') {
            in.at++;
            return endTag();
        }
        Name element = name();
        if (element != null) {
            return startElement(element);
        }
        if (skip('?')) {
            return instruction();
        }
        if (skip("!--")) {
            return marked(comment(), COMMENT);
        }
        if (skip("![CDATA[")) {
            return marked(until("]]>", "the CDATA section"), CDATA);
        }
        throw faultHere("The content of elements must consist of well-formed character data or markup.");
    }

    private int text() throws IOException, SAXException {
        Input in = this.in;
        byte[] classes = Chars.ASCII;
        in.mark = in.at;
        while (true) {
            char[] buffer = in.chars;
            int at = in.at;
            int c;
            while ((c = buffer[at]) < 128 ? (classes[c] & Chars.TEXT) != 0 : c < 0xD800) {
                at++;
            }
            in.at = at;
            if (c == '<' || at - in.mark >= LONGEST_RUN || (c = peek()) == '<' || c == '&' || c == END) {
                break;
            }
            if (c == ']' && skip("]]>")) {
                throw fault("The character sequence \"]]>\" must not appear in content unless used to mark the end of "
                        + "a CDATA section.");
            }
            take(null, "the element content of the document");
        }
        marked(in.at - in.mark, TEXT);
        ElementType type = open[depth - 1].element;
        return type != null && type.hasOnlyElements && Chars.isSpace(chars, start, length) ? SPACE : TEXT;
    }

    private int reference() throws IOException, SAXException {
        in.at++;
        Name entityName = skip('#') ? null : entityReference();
        int c = entityName == null ? characterReference() : predefined(entityName);
        if (c != 0) {
            chars = referenced;
            start = 0;
            length = Character.toChars(c, referenced, 0);
            return TEXT;
        }
        target = entityName.text;
        DeclaredEntity entity = keepsReferences ? null : declared(entityName);
        if (entity == null || !enter(entity)) {
            return SKIPPED_ENTITY;
        }
        in.depth = depth;
        return START_ENTITY;
    }

    private int endOfEntity() throws IOException, SAXException {
        if (in.entity == null || in.depth != depth) {
            throw faultHere(null);
        }
        target = in.entity.name;
        leave();
        return END_ENTITY;
    }

    private int startElement(Name element) throws IOException, SAXException {
        if (depth == open.length) {
            open = Arrays.copyOf(open, depth * 2);
            firstBindings = Arrays.copyOf(firstBindings, depth * 2);
        }
        firstBinding = firstBindings[depth] = bindings.count();
        name = open[depth++] = element;
        checkLimit(Settings.DEPTH, depth);
        tags++;
        tag.clear();
        while (!skip('>')) {
            boolean isApart = skipSpace();
            if (isApart && skip('>')) {
                break;
            }
            isEmptyElement = skip('/');
            if (isEmptyElement && skip('>')) {
                break;
            }
            Name attribute = isApart && !isEmptyElement ? name() : null;
            if (attribute == null) {
                throw faultHere("Element type \"" + element
                        + "\" must be followed by either attribute specifications, \">\" or \"/>\".");
            }
            attribute(attribute);
        }
        if (element.element != null) {
            addDefaults(element.element);
        }
        if (validator != null) {
            validator.start(element, tag);
        }
        uri = settings.hasNamespaces ? bind() : "";
        return START_ELEMENT;
    }

    private void attribute(Name attribute) throws IOException, SAXException {
        if (!skip('=') && !(skipSpace() && skip('='))) {
            throw faultHere("Attribute name \"" + attribute + "\" associated with an element type \"" + name
                    + "\" must be followed by the ' = ' character.");
        }
        skipSpace();
        String value = attributeValue(name, attribute);
        if (attribute.lastTag == tags) {
            throw fault("Attribute \"" + attribute + "\" was already specified for element \"" + name + "\".");
        }
        attribute.lastTag = tags;
        ElementType.Attribute declared = name.element == null ? null : name.element.attributes.get(attribute);
        tag.add(attribute, declared == null || declared.type.equals("CDATA") ? value
                : Chars.collapse(value, true), declared, true);
        checkLimit(Settings.ATTRIBUTES, tag.getLength());
    }

    private void addDefaults(ElementType type) throws SAXException {
        for (int i = 0; i < type.defaults.size(); i++) {
            ElementType.Attribute declared = type.defaults.get(i);
            if (declared.name.lastTag != tags) {
                tag.add(declared.name, declared.value, declared, false);
            }
        }
        checkLimit(Settings.ATTRIBUTES, tag.getLength());
    }

    /** Gives each attribute its namespace, and returns the element's. */
    private String bind() throws SAXException {
        int prefixed = 0;
        for (int i = 0, count = tag.getLength(); i < count; i++) {
            Tag.Slot slot = tag.slot(i);
            if (slot.name.isDeclaration) {
                declare(slot);
            } else if (slot.name.local != slot.name.text) {
                prefixed++;
            }
        }
        if (name.prefix.uri == null || !name.isQualified) {
            checkQualified(name);
            throw fault(name.isDeclaration ? "Element \"" + name + "\" cannot have \"xmlns\" as its prefix."
                    : "The prefix \"" + name.prefix + "\" for element \"" + name + "\" is not bound.");
        }
        if (prefixed > 0) {
            bindAttributes(prefixed > 1 ? new HashSet<>() : null);
        }
        if (!keepsDeclarations && bindings.count() > firstBinding) {
            tag.dropDeclarations();
        }
        return name.prefix.uri;
    }

    private void checkQualified(Name checked) throws SAXException {
        if (!checked.isQualified) {
            throw fault("Element or attribute \"" + checked
                    + "\" do not match QName production: QName::=(NCName:)?NCName.");
        }
    }

    private void declare(Tag.Slot slot) throws SAXException {
        checkQualified(slot.name);
        String prefix = slot.name.local == slot.name.text ? "" : slot.name.local;
        if (prefix.equals("xmlns") || slot.value.equals(XMLConstants.XMLNS_ATTRIBUTE_NS_URI)) {
            throw fault("The prefix \"xmlns\" cannot be bound to any namespace explicitly; neither can the namespace "
                    + "for \"xmlns\" be bound to any prefix explicitly.");
        }
        if (prefix.equals("xml") != slot.value.equals(XMLConstants.XML_NS_URI)) {
            throw fault("The prefix \"xml\" cannot be bound to any namespace other than its usual namespace; "
                    + "neither can the namespace for \"xml\" be bound to any prefix other than \"xml\".");
        }
        if (slot.value.isEmpty() && !prefix.isEmpty() && !"1.1".equals(declaredVersion)) {
            throw fault("The value of the attribute \"" + slot.name
                    + "\" is invalid. Prefixed namespace bindings may not be empty.");
        }
        bindings.add(names.of(prefix), slot.value.intern());
        slot.uri = settings.isOn(Settings.SAX + "xmlns-uris") ? XMLConstants.XMLNS_ATTRIBUTE_NS_URI : "";
    }

    /** The set is null if only one attribute has a prefix. */
    private void bindAttributes(HashSet<String> seen) throws SAXException {
        for (int i = 0; i < tag.getLength(); i++) {
            Tag.Slot slot = tag.slot(i);
            Name attribute = slot.name;
            if (!attribute.isDeclaration && attribute.local != attribute.text) {
                checkQualified(attribute);
                slot.uri = attribute.prefix.uri;
                if (slot.uri == null) {
                    throw fault("The prefix \"" + attribute.prefix + "\" for attribute \"" + attribute
                            + "\" associated with an element type \"" + name + "\" is not bound.");
                }
                if (seen != null && !seen.add(attribute.local + ' ' + slot.uri)) {
                    throw fault("Attribute \"" + attribute.local + "\" bound to namespace \"" + slot.uri
                            + "\" was already specified for element \"" + name + "\".");
                }
            }
        }
    }

    private int endTag() throws IOException, SAXException {
        Name element = open[depth - 1];
        char[] wanted = element.chars;
        boolean isWhole = peek(wanted.length - 1) != END;
        char[] buffer = in.chars;
        int at = in.at;
        for (int i = 0; i < wanted.length; i++) {
            if (!isWhole || buffer[at + i] != wanted[i]) {
                throw faultHere("The element type \"" + element + "\" must be terminated by the matching end-tag \"</"
                        + element + ">\".");
            }
        }
        in.at += wanted.length;
        if (!skip('>') && !(skipSpace() && skip('>'))) {
            throw faultHere("The end-tag for element type \"" + element + "\" must end with a '>' delimiter.");
        }
        if (in.depth == depth) {
            throw fault("The element \"" + element + "\" must start and end within the same entity.");
        }
        return endElement();
    }

    private int endElement() throws SAXException {
        name = open[--depth];
        uri = settings.hasNamespaces ? name.prefix.uri : "";
        firstBinding = firstBindings[depth];
        mustUnbind = firstBinding < bindings.count();
        if (validator != null) {
            validator.end(name);
        }
        return END_ELEMENT;
    }
}
