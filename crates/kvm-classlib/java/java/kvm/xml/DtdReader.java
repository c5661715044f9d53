package java.kvm.xml;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.ext.EntityResolver2;

/** Reads a DOCTYPE. What it declares is kept with the names, and told to the handlers. */
final class DtdReader {
    private static final String PUBLIC_ID_SIGNS = " \n\r-'()+,./:=?;!*#@$_%";
    private static final String SIMPLE_TYPES = " CDATA ID IDREF IDREFS ENTITY ENTITIES NMTOKEN NMTOKENS ";

    private final Lexer lexer;
    private final Handlers handlers;
    private final Input document;
    /** Whether declarations are only checked. */
    private final boolean isIgnored;
    /** The entity in which the current declaration began. */
    private Input floor;
    /** The entity of each INCLUDE section that is open. */
    private final ArrayList<Input> sections = new ArrayList<>();
    Name root;
    final List<DeclaredEntity> entities = new ArrayList<>();
    final LinkedHashMap<String, DeclaredEntity> notations = new LinkedHashMap<>();

    DtdReader(Lexer lexer, boolean isIgnored) {
        this.lexer = lexer;
        this.isIgnored = isIgnored;
        handlers = isIgnored ? new Handlers() : lexer.handlers;
        document = floor = lexer.in;
    }

    /** Reads what follows the keyword. */
    void doctype() throws IOException, SAXException {
        if (!lexer.skipSpace()) {
            throw lexer.faultHere("White space is required after \"<!DOCTYPE\" in the document type declaration.");
        }
        root = lexer.name();
        if (root == null) {
            throw lexer.faultHere("The root element type must appear after \"<!DOCTYPE\" in the document type "
                    + "declaration.");
        }
        DeclaredEntity subset = new DeclaredEntity("[dtd]");
        boolean hasSubset = lexer.skipSpace() && externalId(subset, false);
        lexer.hasOuterDeclarations = hasSubset && !isIgnored;
        InputSource supplied = hasSubset ? null : suppliedSubset(subset);
        if (handlers.lexical != null) {
            handlers.lexical.startDTD(root.text, subset.publicId, subset.systemId);
        }
        lexer.skipSpace();
        if (lexer.skip('[')) {
            declarations();
            lexer.skipSpace();
        }
        if (!lexer.skip('>')) {
            throw lexer.faultHere("The document type declaration for root element type \"" + root
                    + "\" must end with '>'.");
        }
        finish(subset, supplied);
    }

    /** Lets a resolver give a DTD to a document that has no DOCTYPE. */
    boolean supply(Name element) throws IOException, SAXException {
        root = element;
        DeclaredEntity subset = new DeclaredEntity("[dtd]");
        InputSource supplied = suppliedSubset(subset);
        if (supplied != null) {
            if (handlers.lexical != null) {
                handlers.lexical.startDTD(root.text, subset.publicId, subset.systemId);
            }
            finish(subset, supplied);
        }
        return supplied != null;
    }

    private InputSource suppliedSubset(DeclaredEntity subset) throws IOException, SAXException {
        boolean asks = handlers.resolver instanceof EntityResolver2
                && !lexer.settings.isOff(Settings.featureFor(subset))
                && !lexer.settings.isOff(Settings.SAX + "use-entity-resolver2");
        InputSource supplied = asks ? ((EntityResolver2) handlers.resolver).getExternalSubset(root.text,
                lexer.getSystemId()) : null;
        if (supplied != null) {
            subset.publicId = supplied.getPublicId();
            subset.systemId = supplied.getSystemId();
            lexer.hasOuterDeclarations = true;
        }
        return supplied;
    }

    private void finish(DeclaredEntity subset, InputSource supplied) throws IOException, SAXException {
        if (supplied != null) {
            lexer.open(supplied, subset);
        }
        if (supplied != null || subset.systemId != null && !isIgnored && lexer.enter(subset)) {
            started(subset);
            declarations();
        }
        for (DeclaredEntity entity : entities) {
            if (entity.notation != null && !notations.containsKey(entity.notation)) {
                lexer.invalid("The notation \"" + entity.notation
                        + "\" must be declared when referenced in the unparsed entity declaration for \"" + entity.name
                        + "\".");
            }
        }
        if (handlers.lexical != null) {
            handlers.lexical.endDTD();
        }
    }

    private void started(DeclaredEntity entity) throws SAXException {
        if (handlers.lexical != null) {
            handlers.lexical.startEntity(entity.name);
        }
    }

    private boolean isOutside() {
        return lexer.located() != document;
    }

    /** Reads a subset to its end. */
    private void declarations() throws IOException, SAXException {
        Input subset = lexer.in;
        while (true) {
            lexer.skipSpace();
            floor = lexer.in;
            if (floor == document && lexer.skip(']')) {
                return;
            }
            boolean isInSection = !sections.isEmpty() && sections.get(sections.size() - 1) == floor;
            if (isInSection && lexer.skip("]]>")) {
                sections.remove(sections.size() - 1);
            } else if (lexer.peek() != Lexer.END) {
                declaration();
            } else if (floor == document || isInSection) {
                throw lexer.fault("Premature end of file.");
            } else {
                lexer.leave();
                if (handlers.lexical != null) {
                    handlers.lexical.endEntity(floor.entity.name);
                }
                if (floor == subset) {
                    return;
                }
            }
        }
    }

    private void declaration() throws IOException, SAXException {
        if (lexer.skip('%')) {
            if (parameterReference()) {
                started(lexer.in.entity);
            }
        } else if (lexer.skip("<!--")) {
            int length = lexer.comment();
            if (handlers.lexical != null) {
                handlers.lexical.comment(lexer.in.chars, lexer.in.mark, length);
            }
            lexer.in.mark = -1;
        } else if (lexer.skip("<?")) {
            // As on HotSpot, no handler hears of an instruction in a DTD.
            lexer.instructionTarget();
            lexer.instructionData();
        } else if (lexer.skip("<!ELEMENT")) {
            element();
        } else if (lexer.skip("<!ATTLIST")) {
            attributes();
        } else if (lexer.skip("<!ENTITY")) {
            entity();
        } else if (lexer.skip("<!NOTATION")) {
            notation();
        } else if (floor != document && lexer.skip("<![")) {
            section();
        } else {
            throw lexer.fault("The markup declarations contained or pointed to by the document type declaration must "
                    + "be well-formed.");
        }
    }

    /** Reads what follows the percent sign, and tells whether the entity was entered. */
    private boolean parameterReference() throws IOException, SAXException {
        Name name = lexer.entityReference();
        lexer.hasOuterDeclarations |= name.parameter != null && name.parameter.text == null;
        if (name.parameter == null && !isIgnored) {
            lexer.invalid("The entity \"" + name + "\" was referenced, but not declared.");
        }
        return name.parameter != null && lexer.enter(name.parameter);
    }

    private void referenceInMarkup() throws IOException, SAXException {
        if (!isOutside()) {
            throw lexer.fault("The parameter entity reference \"%" + lexer.entityReference()
                    + ";\" cannot occur within markup in the internal subset of the DTD.");
        }
        parameterReference();
    }

    /** Passes over white space, and into and out of parameter entities, which count as it. */
    private boolean separator() throws IOException, SAXException {
        for (boolean found = false; ; found = true) {
            found |= lexer.skipSpace();
            if (lexer.peek() == Lexer.END && lexer.in != floor) {
                lexer.leave();
            } else if (lexer.peek() == '%' && Chars.isNameStart(lexer.peek(1))) {
                lexer.skip('%');
                referenceInMarkup();
            } else {
                return found;
            }
        }
    }

    private void requireSeparator(String before) throws IOException, SAXException {
        if (!separator()) {
            throw lexer.fault("White space is required before " + before + '.');
        }
    }

    private Name requireName(String what) throws IOException, SAXException {
        Name name = lexer.name();
        if (name == null) {
            throw lexer.fault("The " + what + " is required in the declaration.");
        }
        return name;
    }

    private Name separateName(String what) throws IOException, SAXException {
        requireSeparator("the " + what);
        return requireName(what);
    }

    private void close(String kind, Object name) throws IOException, SAXException {
        separator();
        if (!lexer.skip('>')) {
            throw lexer.fault("The declaration for " + kind + " \"" + name + "\" must end with '>'.");
        }
    }

    private void section() throws IOException, SAXException {
        separator();
        boolean includes = lexer.skip("INCLUDE");
        boolean isKnown = includes || lexer.skip("IGNORE");
        separator();
        if (!isKnown || !lexer.skip('[')) {
            throw lexer.fault("A conditional section must start with INCLUDE or IGNORE, and then '['.");
        }
        if (includes) {
            sections.add(floor);
        }
        for (int depth = includes ? 0 : 1; depth > 0;) {
            if (lexer.skip("<![")) {
                depth++;
            } else if (lexer.skip("]]>")) {
                depth--;
            } else {
                lexer.take(null, "the excluded conditional section");
            }
        }
    }

    private void element() throws IOException, SAXException {
        Name name = separateName("element type");
        requireSeparator("the constraint of element type \"" + name + '"');
        String model = lexer.skip("EMPTY") ? "EMPTY" : lexer.skip("ANY") ? "ANY" : model(name);
        close("element type", name);
        if (name.element != null && name.element.model != null) {
            lexer.invalid("Element type \"" + name + "\" must not be declared more than once.");
        } else if (!isIgnored) {
            ElementType.of(name).model = model;
            name.element.hasOnlyElements = model.startsWith("(") && !model.startsWith("(#");
        }
        if (handlers.declarations != null) {
            handlers.declarations.elementDecl(name.text, model);
        }
    }

    private SAXException badModel(Name name, String wanted) throws SAXException {
        return lexer.fault("A " + wanted + " is required in the declaration of element type \"" + name + "\".");
    }

    private String model(Name name) throws IOException, SAXException {
        if (!lexer.skip('(')) {
            throw badModel(name, "'(' character or an element type");
        }
        separator();
        return lexer.skip("#PCDATA") ? mixedModel(name) : childrenModel(name);
    }

    private String mixedModel(Name name) throws IOException, SAXException {
        StringBuilder model = new StringBuilder("(#PCDATA");
        boolean hasElements = false;
        for (separator(); lexer.skip('|'); separator()) {
            separator();
            model.append('|').append(requireName("element type"));
            hasElements = true;
        }
        if (!lexer.skip(')')) {
            throw badModel(name, "')'");
        }
        boolean repeats = lexer.skip('*');
        if (hasElements && !repeats) {
            throw badModel(name, "')*'");
        }
        return model.append(repeats ? ")*" : ")").toString();
    }

    private String childrenModel(Name name) throws IOException, SAXException {
        StringBuilder model = new StringBuilder("(");
        // For each open group, the sign between its members, or a space if it has only one so far.
        StringBuilder signs = new StringBuilder(" ");
        while (true) {
            for (separator(); lexer.skip('('); separator()) {
                model.append('(');
                lexer.checkLimit(Settings.DEPTH, signs.append(' ').length());
            }
            Name child = lexer.name();
            if (child == null) {
                throw badModel(name, "'(' character or an element type");
            }
            occurrence(model.append(child));
            for (separator(); lexer.skip(')'); separator()) {
                occurrence(model.append(')'));
                signs.setLength(signs.length() - 1);
                if (signs.length() == 0) {
                    return model.toString();
                }
            }
            char sign = lexer.skip(',') ? ',' : lexer.skip('|') ? '|' : 0;
            char before = signs.charAt(signs.length() - 1);
            if (sign == 0 || before != ' ' && before != sign) {
                throw badModel(name, "')'");
            }
            signs.setCharAt(signs.length() - 1, sign);
            model.append(sign);
        }
    }

    private void occurrence(StringBuilder model) throws IOException, SAXException {
        model.append(lexer.skip('?') ? "?" : lexer.skip('*') ? "*" : lexer.skip('+') ? "+" : "");
    }

    private void attributes() throws IOException, SAXException {
        Name element = separateName("element type");
        for (boolean isApart = separator(); !lexer.skip('>'); isApart = separator()) {
            if (!isApart) {
                throw lexer.fault("White space is required before the attribute name in the attribute-list "
                        + "declaration for element \"" + element + "\".");
            }
            ElementType.Attribute attribute = new ElementType.Attribute();
            attribute.name = requireName("attribute name");
            requireSeparator("the type of attribute \"" + attribute.name + '"');
            String type = attributeType(attribute);
            requireSeparator("the default of attribute \"" + attribute.name + '"');
            attributeDefault(element, attribute);
            if (!isIgnored && ElementType.of(element).attributes.putIfAbsent(attribute.name, attribute) == null) {
                if (attribute.value != null) {
                    element.element.defaults.add(attribute);
                }
                if (handlers.declarations != null) {
                    handlers.declarations.attributeDecl(element.text, attribute.name.text, type, attribute.mode,
                            attribute.value);
                }
            }
        }
    }

    /** Gives the type as a declaration is reported. */
    private String attributeType(ElementType.Attribute attribute) throws IOException, SAXException {
        String keyword = lexer.token();
        if (!keyword.isEmpty() && SIMPLE_TYPES.contains(' ' + keyword + ' ')) {
            return attribute.type = keyword.intern();
        }
        boolean isNotation = keyword.equals("NOTATION") && separator();
        if (!isNotation && !keyword.isEmpty() || !lexer.skip('(')) {
            throw lexer.fault("The attribute type is required in the declaration of attribute \"" + attribute.name
                    + "\".");
        }
        attribute.type = isNotation ? "NOTATION" : "NMTOKEN";
        attribute.choices = new ArrayList<>();
        do {
            separator();
            attribute.choices.add(isNotation ? requireName("notation name").text : lexer.token());
            separator();
        } while (lexer.skip('|'));
        if (attribute.choices.contains("") || !lexer.skip(')')) {
            throw lexer.fault("The enumerated type list must end with ')' in the \"" + attribute.name
                    + "\" attribute declaration.");
        }
        return (isNotation ? "NOTATION (" : "(") + String.join("|", attribute.choices) + ')';
    }

    private void attributeDefault(Name element, ElementType.Attribute attribute) throws IOException, SAXException {
        attribute.mode = lexer.skip("#REQUIRED") ? "#REQUIRED" : lexer.skip("#IMPLIED") ? "#IMPLIED" : null;
        if (attribute.mode == null) {
            if (lexer.skip("#FIXED")) {
                attribute.mode = "#FIXED";
                requireSeparator("the fixed value of attribute \"" + attribute.name + '"');
            }
            String value = lexer.attributeValue(element, attribute.name);
            attribute.value = attribute.type.equals("CDATA") ? value : Chars.collapse(value, true);
        }
    }

    private void entity() throws IOException, SAXException {
        requireSeparator("the entity name");
        boolean isParameter = lexer.skip('%');
        Name name = isParameter ? separateName("entity name") : requireName("entity name");
        DeclaredEntity entity = new DeclaredEntity(isParameter ? "%" + name : name.text);
        entity.isDeclaredOutside = isOutside();
        requireSeparator("the definition of entity \"" + name + '"');
        if (!externalId(entity, false)) {
            entity.text = entityValue();
        } else if (separator() && !isParameter && lexer.skip("NDATA")) {
            entity.notation = separateName("notation name").text;
        }
        close("the entity", name);
        if (isIgnored || (isParameter ? name.parameter : name.general) != null) {
            return;
        }
        if (isParameter) {
            name.parameter = entity;
        } else {
            entities.add(name.general = entity);
        }
        report(entity);
    }

    private String reportedId(DeclaredEntity entity) {
        return lexer.settings.isOff(Settings.SAX + "resolve-dtd-uris") ? entity.systemId
                : Locations.resolve(entity.systemId, entity.base);
    }

    private void report(DeclaredEntity entity) throws SAXException {
        if (entity.notation != null) {
            if (handlers.notations != null) {
                handlers.notations.unparsedEntityDecl(entity.name, entity.publicId, reportedId(entity),
                        entity.notation);
            }
        } else if (handlers.declarations != null && entity.text != null) {
            handlers.declarations.internalEntityDecl(entity.name, entity.text);
        } else if (handlers.declarations != null) {
            handlers.declarations.externalEntityDecl(entity.name, entity.publicId, reportedId(entity));
        }
    }

    /** References to characters and parameter entities are replaced now, and those to general entities are kept. */
    private String entityValue() throws IOException, SAXException {
        char quote = lexer.skip('"') ? '"' : lexer.skip('\'') ? '\'' : 0;
        if (quote == 0) {
            throw lexer.fault("Open quote is expected for the value of an entity.");
        }
        Input first = lexer.in;
        StringBuilder value = new StringBuilder();
        while (lexer.in != first || !lexer.skip(quote)) {
            if (lexer.peek() == Lexer.END && lexer.in != first) {
                lexer.leave();
            } else if (lexer.skip('%')) {
                referenceInMarkup();
            } else if (!lexer.skip('&')) {
                lexer.take(value, "the literal entity value");
            } else if (lexer.skip('#')) {
                value.appendCodePoint(lexer.characterReference());
            } else {
                value.append('&').append(lexer.entityReference()).append(';');
            }
            lexer.checkLimit(Settings.ENTITY_SIZE, value.length());
        }
        return value.toString();
    }

    private void notation() throws IOException, SAXException {
        DeclaredEntity notation = new DeclaredEntity(separateName("notation name").text);
        if (!separator() || !externalId(notation, true)) {
            throw lexer.fault("The declaration for the notation \"" + notation.name
                    + "\" must include a system or public identifier.");
        }
        close("the notation", notation.name);
        notations.putIfAbsent(notation.name, notation);
        if (handlers.notations != null) {
            handlers.notations.notationDecl(notation.name, notation.publicId, reportedId(notation));
        }
    }

    private boolean externalId(DeclaredEntity entity, boolean mayLackSystemId) throws IOException, SAXException {
        boolean isPublic = lexer.skip("PUBLIC");
        if (!isPublic && !lexer.skip("SYSTEM")) {
            return false;
        }
        entity.base = lexer.getSystemId();
        if (isPublic) {
            requireSeparator("the public identifier");
            entity.publicId = publicId();
        }
        boolean isApart = separator();
        entity.systemId = isApart ? lexer.quoted("the system identifier") : null;
        if (entity.systemId == null && !(isPublic && mayLackSystemId)) {
            throw lexer.fault(isPublic && !isApart ? "White spaces are required between publicId and systemId."
                    : "The system identifier must begin with either a single or double quote character.");
        }
        return true;
    }

    private String publicId() throws IOException, SAXException {
        String id = lexer.quoted("the public identifier");
        if (id == null) {
            throw lexer.fault("The public identifier must begin with either a single or double quote character.");
        }
        for (char c : id.toCharArray()) {
            if (c >= 128 || !Character.isLetterOrDigit(c) && PUBLIC_ID_SIGNS.indexOf(c) < 0) {
                throw lexer.fault("An invalid XML character (Unicode: 0x" + Integer.toHexString(c)
                        + ") was found in the public identifier.");
            }
        }
        return Chars.collapse(id, false);
    }
}
