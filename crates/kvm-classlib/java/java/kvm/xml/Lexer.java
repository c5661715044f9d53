package java.kvm.xml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import org.xml.sax.EntityResolver;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.EntityResolver2;
import org.xml.sax.ext.Locator2;

/** Reads the tokens that content and DTDs share, from a stack of entities. */
public abstract class Lexer implements Locator2 {
    static final int END = -1;
    /** A large DTD uses its parameter entities often, so together they may be this many times the limit. */
    private static final int PARAMETER_ALLOWANCE = 20;

    final Settings settings;
    final Handlers handlers;
    final Names names = new Names();
    private final int[] limits = new int[Settings.LIMIT_NAMES.length];
    Input in;
    /** The version that the document declares, or null. Likewise the next two. */
    public String declaredVersion;
    public String declaredEncoding;
    public String declaredStandalone;
    /** Whether a DTD may have declarations that are not in the document itself. */
    boolean hasOuterDeclarations;
    /** The first part of the DTD that the program neither asked for nor turned off, or null. */
    DeclaredEntity unasked;
    private int expansions;
    private long expandedSize;
    private long parameterSize;

    Lexer(Settings settings, Handlers handlers) {
        this.settings = settings;
        this.handlers = handlers;
        Arrays.setAll(limits, settings::limit);
    }

    /** Tells of something that makes the document invalid, though it is well formed. */
    abstract void invalid(String message) throws SAXException;

    /** Tells the handler, and gives what the caller must throw. */
    final SAXException fault(String message) throws SAXException {
        SAXParseException fault = new SAXParseException(message, this);
        if (handlers.errors != null) {
            handlers.errors.fatalError(fault);
        }
        return fault;
    }

    /** The same, unless the real trouble is that the entity has ended. */
    final SAXException faultHere(String message) throws IOException, SAXException {
        return fault(peek() == END ? "XML document structures must start and end within the same entity." : message);
    }

    final void checkLimit(int which, long count) throws SAXException {
        if (count > limits[which]) {
            throw fault("The document exceeds the limit of " + limits[which] + " that \"jdk.xml."
                    + Settings.LIMIT_NAMES[which] + "\" sets.");
        }
    }

    final boolean fill() throws IOException, SAXException {
        int count;
        try {
            count = in.fill();
        } catch (CharacterCodingException malformed) {
            in.at = in.end;
            throw fault("Invalid byte sequence for the encoding " + in.encoding + '.');
        }
        if (in.entity != null && in.entity.isGeneral()) {
            checkLimit(Settings.ENTITY_SIZE, expandedSize += count);
        }
        return count > 0;
    }

    final int peek() throws IOException, SAXException {
        Input in = this.in;
        return in.at < in.end || fill() ? in.chars[in.at] : END;
    }

    final int peek(int ahead) throws IOException, SAXException {
        while (in.at + ahead >= in.end) {
            if (!fill()) {
                return END;
            }
        }
        return in.chars[in.at + ahead];
    }

    final boolean skip(char c) throws IOException, SAXException {
        Input in = this.in;
        if (in.chars[in.at] == c || in.at == in.end && peek() == c) {
            in.at++;
            return true;
        }
        return false;
    }

    final boolean skip(String word) throws IOException, SAXException {
        for (int i = 0; i < word.length(); i++) {
            if (peek(i) != word.charAt(i)) {
                return false;
            }
        }
        in.at += word.length();
        return true;
    }

    final boolean skipSpace() throws IOException, SAXException {
        Input in = this.in;
        boolean found = false;
        for (char c; (c = in.chars[in.at]) <= ' ';) {
            if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
                in.at++;
                found = true;
            } else if (in.at < in.end || !fill()) {
                break;
            }
        }
        return found;
    }

    /** Null if none comes next. */
    final Name name() throws IOException, SAXException {
        Input in = this.in;
        char[] chars = in.chars;
        byte[] classes = Chars.ASCII;
        int start = in.at;
        int at = start;
        int hash = 0;
        char c;
        while ((c = chars[at]) < 128 && (classes[c] & Chars.NAME) != 0) {
            hash = hash * 31 + c;
            at++;
        }
        if (c >= 128 || at == in.end || at - start > limits[Settings.NAME_LENGTH]) {
            return Chars.isNameStart(peek()) ? names.of(token()) : null;
        }
        if ((classes[chars[start]] & Chars.NAME_START) == 0) {
            return null;
        }
        in.at = at;
        return names.of(chars, start, at - start, hash);
    }

    /** Characters that may be in a name, if any. */
    final String token() throws IOException, SAXException {
        StringBuilder text = new StringBuilder();
        while (Chars.isNamePart(peek())) {
            take(text, "a name");
            checkLimit(Settings.NAME_LENGTH, text.length());
        }
        return text.toString();
    }

    /** Moves past one character, which must be allowed in XML, and adds it to the text if there is one. */
    final void take(StringBuilder text, String where) throws IOException, SAXException {
        int c = peek();
        if (Character.isHighSurrogate((char) c) && Character.isLowSurrogate((char) peek(1))) {
            c = Character.toCodePoint((char) c, (char) peek(1));
        }
        if (!Chars.isValid(c)) {
            throw faultHere("An invalid XML character (Unicode: 0x" + Integer.toHexString(c) + ") was found in " + where
                    + '.');
        }
        in.at += Character.charCount(c);
        if (text != null) {
            text.appendCodePoint(c);
        }
    }

    /** Reads up to a delimiter and past it. The text starts at the mark, which the caller clears. Gives its length. */
    final int until(String delimiter, String where) throws IOException, SAXException {
        Input in = this.in;
        char stop = delimiter.charAt(0);
        in.mark = in.at;
        while (true) {
            char[] chars = in.chars;
            int at = in.at;
            for (char c; (c = chars[at]) != stop && (c >= ' ' ? c < 0xD800 : c == '\n' || c == '\t');) {
                at++;
            }
            in.at = at;
            if (skip(delimiter)) {
                return in.at - delimiter.length() - in.mark;
            }
            take(null, where);
        }
    }

    final String textUntil(String delimiter, String where) throws IOException, SAXException {
        int length = until(delimiter, where);
        String text = new String(in.chars, in.mark, length);
        in.mark = -1;
        return text;
    }

    /** Reads the rest of a comment, as {@link #until} does. */
    final int comment() throws IOException, SAXException {
        int length = until("--", "the comment");
        if (!skip('>')) {
            throw faultHere("The string \"--\" is not permitted within comments.");
        }
        return length;
    }

    final String instructionTarget() throws IOException, SAXException {
        Name target = name();
        if (target == null) {
            throw faultHere("The processing instruction must begin with the name of the target.");
        }
        if (target.text.equalsIgnoreCase("xml")) {
            throw fault("The processing instruction target matching \"[xX][mM][lL]\" is not allowed.");
        }
        return target.text;
    }

    final String instructionData() throws IOException, SAXException {
        if (skip("?>")) {
            return "";
        }
        if (!skipSpace()) {
            throw faultHere("White space is required between the processing instruction target and data.");
        }
        return textUntil("?>", "the processing instruction");
    }

    /** Null if no quote comes next. */
    final String quoted(String where) throws IOException, SAXException {
        return skip('"') ? textUntil("\"", where) : skip('\'') ? textUntil("'", where) : null;
    }

    /** Reads what follows the ampersand and the hash. */
    final int characterReference() throws IOException, SAXException {
        int radix = skip('x') ? 16 : 10;
        StringBuilder digits = new StringBuilder();
        int value = 0;
        for (int c; (c = peek()) < 128 && Character.digit(c, radix) >= 0; in.at++) {
            digits.append((char) c);
            value = Math.min(value * radix + Character.digit(c, radix), Character.MAX_CODE_POINT + 1);
        }
        String start = radix == 16 ? "&#x" : "&#";
        if (digits.length() == 0) {
            throw faultHere("A " + (radix == 16 ? "hexadecimal" : "decimal")
                    + " representation must immediately follow the \"" + start + "\" in a character reference.");
        }
        if (!skip(';')) {
            throw faultHere("The character reference must end with the ';' delimiter.");
        }
        if (!Chars.isValid(value) && !(value > 0 && value < ' ' && "1.1".equals(declaredVersion))) {
            throw fault("Character reference \"" + start + digits + "\" is an invalid XML character.");
        }
        return value;
    }

    /** Reads what follows the ampersand. */
    final Name entityReference() throws IOException, SAXException {
        Name name = name();
        if (name == null) {
            throw faultHere("The entity name must immediately follow the '&' in the entity reference.");
        }
        if (!skip(';')) {
            throw faultHere("The reference to entity \"" + name + "\" must end with the ';' delimiter.");
        }
        return name;
    }

    /** Zero for any other name. */
    static char predefined(Name name) {
        switch (name.text) {
            case "amp": return '&';
            case "lt": return '<';
            case "gt": return '>';
            case "quot": return '"';
            case "apos": return '\'';
            default: return 0;
        }
    }

    /** Null if it may be declared in a part of the DTD that the program turned off. */
    final DeclaredEntity declared(Name name) throws SAXException {
        DeclaredEntity entity = name.general;
        boolean isAlone = "yes".equals(declaredStandalone);
        if (entity == null) {
            String message = "The entity \"" + name + "\" was referenced, but not declared.";
            if (!hasOuterDeclarations || isAlone) {
                throw fault(message);
            }
            if (unasked != null) {
                throw fault(message + ' ' + whyNotLoaded(unasked));
            }
            invalid(message);
        } else if (entity.notation != null) {
            throw fault("The unparsed entity reference \"&" + name + ";\" is not permitted.");
        } else if (isAlone && entity.isDeclaredOutside) {
            throw fault("The reference to entity \"" + name
                    + "\" declared in an external parsed entity is not permitted in a standalone document");
        }
        return entity;
    }

    final String attributeValue(Name element, Name attribute) throws IOException, SAXException {
        int quote = peek();
        if (quote != '"' && quote != '\'') {
            throw faultHere("Open quote is expected for attribute \"" + attribute
                    + "\" associated with an  element type  \"" + element + "\".");
        }
        Input first = in;
        first.at++;
        StringBuilder value = null;
        while (true) {
            char[] chars = in.chars;
            byte[] classes = Chars.ASCII;
            int start = in.at;
            int at = start;
            int c;
            while ((c = chars[at]) < 128 ? (classes[c] & Chars.VALUE) != 0 : c < 0xD800) {
                at++;
            }
            if (c == quote && in == first) {
                in.at = at + 1;
                return value == null ? new String(chars, start, at - start)
                        : value.append(chars, start, at - start).toString();
            }
            in.at = at;
            value = (value != null ? value : new StringBuilder()).append(chars, start, at - start);
            c = peek();
            if (c == END && in != first) {
                leave();
            } else if (c == '<') {
                throw fault("The value of attribute \"" + attribute + "\" associated with an element type \"" + element
                        + "\" must not contain the '<' character.");
            } else if (skip('&')) {
                referenceInValue(value);
            } else if (Chars.isSpace(c)) {
                in.at++;
                value.append(' ');
            } else if (c != quote || in != first) {
                take(value, c >= ' ' && c < 0xD800 ? null
                        : "the value of attribute \"" + attribute + "\" and element is \"" + element + '"');
            }
        }
    }

    private void referenceInValue(StringBuilder value) throws IOException, SAXException {
        if (skip('#')) {
            value.appendCodePoint(characterReference());
            return;
        }
        Name name = entityReference();
        DeclaredEntity entity = predefined(name) == 0 ? declared(name) : null;
        if (predefined(name) != 0) {
            value.append(predefined(name));
        } else if (entity != null && entity.text == null) {
            throw fault("The external entity reference \"&" + name + ";\" is not permitted in an attribute value.");
        } else if (entity != null) {
            enter(entity);
        }
    }

    /** Starts to read an entity, or gives false if it is not to be loaded. */
    final boolean enter(DeclaredEntity entity) throws IOException, SAXException {
        if (entity.isOpen) {
            throw fault("Recursive entity reference \"" + entity.name + "\".");
        }
        checkLimit(Settings.EXPANSIONS, ++expansions);
        if (entity.text != null) {
            int size = entity.text.length();
            checkLimit(Settings.ENTITY_SIZE, entity.isGeneral() ? expandedSize += size
                    : (parameterSize += size) / PARAMETER_ALLOWANCE);
            push(new Input(entity.text), entity);
            return true;
        }
        InputSource source = locate(entity);
        if (source != null) {
            open(source, entity);
        }
        return source != null;
    }

    private InputSource locate(DeclaredEntity entity) throws IOException, SAXException {
        String feature = Settings.featureFor(entity);
        if (settings.isOff(feature) && !(settings.validates && entity.name.startsWith("["))) {
            return null;
        }
        String id = Locations.resolve(entity.systemId, entity.base);
        EntityResolver resolver = handlers.resolver;
        InputSource supplied = resolver instanceof EntityResolver2
                && !settings.isOff(Settings.SAX + "use-entity-resolver2")
                ? ((EntityResolver2) resolver).resolveEntity(null, entity.publicId, entity.base, entity.systemId)
                : resolver != null ? resolver.resolveEntity(entity.publicId, id) : null;
        if (supplied != null) {
            return supplied;
        }
        String access = settings.access();
        if (access != null) {
            checkAccess(entity, id, access);
        } else if (!settings.isOn(feature) && (entity.isGeneral() || settings.validates)) {
            throw fault(whyNotLoaded(entity));
        } else if (!settings.isOn(feature)) {
            unasked = unasked != null ? unasked : entity;
            return null;
        }
        InputSource source = new InputSource(id);
        source.setPublicId(entity.publicId);
        return source;
    }

    private void checkAccess(DeclaredEntity entity, String id, String access) throws SAXException {
        String protocol = Locations.schemeOf(id.startsWith("jar:") ? id.substring("jar:".length()) : id);
        for (String allowed : access.split(",")) {
            if (allowed.trim().equalsIgnoreCase("all") || allowed.trim().equalsIgnoreCase(protocol)) {
                return;
            }
        }
        String what = entity.name.startsWith("[") ? "DTD: Failed to read external DTD '"
                : "Entity: Failed to read external document '";
        throw fault("External " + what + id.substring(id.lastIndexOf('/') + 1) + "', because '" + protocol
                + "' access is not allowed due to restriction set by the accessExternalDTD property.");
    }

    private static String whyNotLoaded(DeclaredEntity entity) {
        return "kvm does not load \"" + entity.systemId + "\" unless a resolver supplies it, the feature "
                + Settings.featureFor(entity) + " is set, or the property javax.xml.accessExternalDTD allows it.";
    }

    private void push(Input input, DeclaredEntity entity) {
        input.outer = in;
        input.entity = entity;
        in = input;
        if (entity != null) {
            entity.isOpen = true;
        }
    }

    /** The entity is null for the document. */
    final void open(InputSource source, DeclaredEntity entity) throws IOException, SAXException {
        String base = entity == null ? null : entity.base;
        String id = Locations.resolve(source.getSystemId() != null || entity == null ? source.getSystemId()
                : entity.systemId, base);
        Input input;
        if (source.getCharacterStream() != null) {
            input = new Input(source.getCharacterStream());
            input.encoding = source.getEncoding();
        } else {
            input = decoding(source.getByteStream() != null ? source.getByteStream()
                    : Locations.read(id), source.getEncoding());
        }
        input.publicId = source.getPublicId();
        input.systemId = id;
        push(input, entity);
        if (entity != null) {
            declaration();
        }
    }

    private static Input decoding(InputStream bytes, String encoding) throws IOException {
        try {
            return Encodings.open(bytes, encoding);
        } catch (IOException failed) {
            bytes.close();
            throw failed;
        }
    }

    final void leave() throws IOException {
        Input ended = in;
        ended.entity.isOpen = false;
        in = ended.outer;
        if (ended.reader != null) {
            ended.reader.close();
        }
    }

    /** Closes the entities that are open, and the document too if that is asked. */
    public final void close(boolean withDocument) throws IOException {
        while (in != null && in.outer != null) {
            leave();
        }
        if (in != null && withDocument) {
            in.reader.close();
        }
    }

    /** Reads the declaration at the start of the document or an external entity, if there is one. */
    final void declaration() throws IOException, SAXException {
        boolean isDocument = in.entity == null;
        if (in.encoding != null && peek() == 0xFEFF) {
            in.at++;
        }
        if (peek(1) != '?' || !Chars.isSpace(peek(5)) && peek(5) != '?' || !skip("<?xml")) {
            return;
        }
        skipSpace();
        String version = pseudoAttribute("version");
        if (version == null && isDocument) {
            throw faultHere("The version is required in the XML declaration.");
        }
        if (version != null && !version.equals("1.0") && !version.equals("1.1")) {
            throw fault("XML version \"" + version + "\" is not supported, only XML 1.0 is supported.");
        }
        String encoding = pseudoAttribute("encoding");
        if (encoding == null && !isDocument) {
            throw faultHere("The encoding declaration is required in the text declaration.");
        }
        if (encoding != null && in.encoding != null && !Encodings.isEncodingName(encoding)) {
            throw fault("Invalid encoding name \"" + encoding + "\".");
        }
        String standalone = isDocument ? pseudoAttribute("standalone") : null;
        if (standalone != null && !standalone.equals("yes") && !standalone.equals("no")) {
            throw fault("The standalone document declaration value must be \"yes\" or \"no\", not \"" + standalone
                    + "\".");
        }
        if (!skip("?>")) {
            throw faultHere("The XML declaration must end with \"?>\".");
        }
        in.version = version != null ? version : in.version;
        if (isDocument) {
            declaredVersion = version;
            declaredEncoding = encoding;
            declaredStandalone = standalone;
        }
    }

    private String pseudoAttribute(String name) throws IOException, SAXException {
        if (!skip(name)) {
            return null;
        }
        skipSpace();
        if (!skip('=')) {
            throw faultHere("The ' = ' character must follow \"" + name + "\" in the XML declaration.");
        }
        skipSpace();
        String value = quoted("the XML declaration");
        if (value == null) {
            throw faultHere("The value following \"" + name + "\" in the XML declaration must be a quoted string.");
        }
        if (!skipSpace() && peek() != '?') {
            throw faultHere("White space is required between the parts of the XML declaration.");
        }
        return value;
    }

    /** The innermost external entity, which is what a place refers to. */
    final Input located() {
        Input input = in;
        while (input.reader == null) {
            input = input.outer;
        }
        return input;
    }

    public final String getPublicId() {
        return located().publicId;
    }

    public final String getSystemId() {
        return located().systemId;
    }

    public final int getLineNumber() {
        return located().line();
    }

    public final int getColumnNumber() {
        return located().column();
    }

    public final int getCharacterOffset() {
        return (int) Math.min(located().offset(), Integer.MAX_VALUE);
    }

    public final String getXMLVersion() {
        return located().version;
    }

    public final String getEncoding() {
        return located().encoding;
    }
}
