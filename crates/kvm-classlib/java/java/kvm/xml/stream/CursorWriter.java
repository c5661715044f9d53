package java.kvm.xml.stream;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.kvm.xml.Output;
import java.kvm.xml.Scope;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Objects;
import javax.xml.namespace.NamespaceContext;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a document one piece at a time, and declares namespaces if it is to repair them. */
final class CursorWriter implements XMLStreamWriter {
    private final Output out;
    private final boolean repairs;
    /** Whether text is passed on at once, as a program that gives a writer expects. */
    private final boolean isUnbuffered;
    private Scope scope = new Scope(null);
    private final ArrayDeque<String> names = new ArrayDeque<>();
    private final ArrayDeque<Scope> outerScopes = new ArrayDeque<>();
    /** The prefixes that the open start tag has declared. */
    private final HashMap<String, String> declared = new HashMap<>();
    /** What ends the start tag that is open, or null. */
    private String tagEnd;
    private int madePrefixes;
    /** A file that was opened for it, or null. */
    Closeable opened;

    CursorWriter(Writer writer, boolean repairs, boolean isUnbuffered) {
        out = new Output(writer, writer instanceof OutputStreamWriter ? ((OutputStreamWriter) writer).getEncoding()
                : null);
        this.repairs = repairs;
        this.isUnbuffered = isUnbuffered;
    }

    private String inText(int c) {
        return c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : out.has(c) ? null
                : "&#x" + Integer.toHexString(c) + ';';
    }

    private String inValue(int c) {
        return c == '"' ? "&quot;" : inText(c);
    }

    /** Writes markup, then text with escapes, then more markup. */
    private void write(String before, String text, Output.Escapes escapes, String after) throws XMLStreamException {
        try {
            out.add(before).add(text, escapes).add(after);
            if (isUnbuffered) {
                out.drain();
            }
            out.settle();
        } catch (IOException failed) {
            throw new XMLStreamException(failed);
        }
    }

    private void endTag() {
        if (tagEnd != null) {
            out.add(tagEnd);
            if (tagEnd.equals("/>")) {
                names.pop();
                scope = outerScopes.pop();
            }
            tagEnd = null;
        }
    }

    private void markup(String text) throws XMLStreamException {
        endTag();
        write(text, "", null, "");
    }

    /** The namespace is null if the program gave none. */
    private void start(String prefix, String localName, String uri, String end) throws XMLStreamException {
        if (localName == null) {
            throw new XMLStreamException("Local Name cannot be null");
        }
        markup("<".concat(Scope.qualified(prefix, localName)));
        names.push(Scope.qualified(prefix, localName));
        outerScopes.push(scope);
        declared.clear();
        tagEnd = end;
        if (uri != null && repairs && !isWritten(prefix, uri)) {
            writeNamespace(prefix, uri);
        } else if (uri != null && !prefix.isEmpty() && !scope.binds(prefix, uri)) {
            scope = scope.with(prefix, uri);
        }
    }

    /** {@link #setPrefix} only chooses a prefix. One that is declared has a second binding, marked with spaces. */
    private boolean isWritten(String prefix, String uri) {
        return scope.binds(prefix, uri)
                && (uri.isEmpty() || prefix.equals("xml") || scope.binds(' ' + prefix, ' ' + uri));
    }

    private static String given(String value, String what) throws XMLStreamException {
        if (value == null) {
            throw new XMLStreamException(what + " cannot be null");
        }
        return value;
    }

    private String prefixFor(String uri, boolean isAttribute) throws XMLStreamException {
        for (Iterator<String> each = scope.getPrefixes(given(uri, "NamespaceURI")); each.hasNext();) {
            String prefix = each.next();
            if (!prefix.isEmpty() || !isAttribute) {
                return prefix;
            }
        }
        if (!repairs && !uri.isEmpty()) {
            throw new XMLStreamException("Prefix cannot be null");
        }
        return uri.isEmpty() ? "" : "ns" + ++madePrefixes;
    }

    public void writeStartElement(String localName) throws XMLStreamException {
        start("", localName, null, ">");
    }

    public void writeStartElement(String uri, String localName) throws XMLStreamException {
        endTag();
        start(prefixFor(uri, false), localName, uri, ">");
    }

    public void writeStartElement(String prefix, String localName, String uri) throws XMLStreamException {
        start(prefix != null ? prefix : prefixFor(uri, false), localName, given(uri, "NamespaceURI"), ">");
    }

    public void writeEmptyElement(String localName) throws XMLStreamException {
        start("", localName, null, "/>");
    }

    public void writeEmptyElement(String uri, String localName) throws XMLStreamException {
        endTag();
        start(prefixFor(uri, false), localName, uri, "/>");
    }

    public void writeEmptyElement(String prefix, String localName, String uri) throws XMLStreamException {
        start(prefix != null ? prefix : prefixFor(uri, false), localName, given(uri, "NamespaceURI"), "/>");
    }

    public void writeEndElement() throws XMLStreamException {
        endTag();
        if (names.isEmpty()) {
            throw new XMLStreamException("No element was found to write");
        }
        scope = outerScopes.pop();
        markup("</" + names.pop() + '>');
    }

    public void writeEndDocument() throws XMLStreamException {
        for (markup(""); !names.isEmpty();) {
            writeEndElement();
        }
        flush();
    }

    public void flush() throws XMLStreamException {
        try {
            out.flush();
        } catch (IOException failed) {
            throw new XMLStreamException(failed);
        }
    }

    public void close() throws XMLStreamException {
        try {
            out.flush();
            if (opened != null) {
                opened.close();
            }
        } catch (IOException failed) {
            throw new XMLStreamException(failed);
        }
    }

    public void writeAttribute(String name, String value) throws XMLStreamException {
        if (tagEnd == null) {
            throw new XMLStreamException("Attribute not associated with any element");
        }
        write(' ' + name + "=\"", value, this::inValue, "\"");
    }

    public void writeAttribute(String uri, String localName, String value) throws XMLStreamException {
        writeAttribute(prefixFor(uri, true), uri, localName, value);
    }

    public void writeAttribute(String wanted, String uri, String localName, String value) throws XMLStreamException {
        String prefix = Objects.toString(wanted, "");
        if (!given(uri, "NamespaceURI").isEmpty()) {
            if (prefix.isEmpty() && !repairs) {
                throw new XMLStreamException("prefix cannot be null or empty");
            }
            prefix = prefix.isEmpty() || repairs && !uri.equals(declared.getOrDefault(prefix, uri))
                    ? prefixFor(uri, true) : prefix;
            if (repairs && !isWritten(prefix, uri)) {
                writeNamespace(prefix, uri);
            }
        }
        writeAttribute(Scope.qualified(prefix, localName), value);
    }

    public void writeNamespace(String wanted, String given) throws XMLStreamException {
        String prefix = wanted == null || wanted.equals("xmlns") ? "" : wanted;
        String uri = Objects.toString(given, "");
        if (tagEnd == null) {
            throw new IllegalStateException("Invalid state: start tag is not opened at writeNamespace(" + wanted + ", "
                    + given + ')');
        }
        String before = declared.putIfAbsent(prefix, uri);
        if (before != null && !before.equals(uri)) {
            throw new XMLStreamException("Prefix " + prefix + " is already bound to " + before
                    + ". Attempt to rebind it to " + uri + " is an error.");
        }
        if (before == null && !prefix.equals("xml")) {
            scope = repairs ? scope.with(prefix, uri).with(' ' + prefix, ' ' + uri) : scope.with(prefix, uri);
            writeAttribute(Scope.declarationOf(prefix), uri);
        }
    }

    public void writeDefaultNamespace(String uri) throws XMLStreamException {
        writeNamespace("", uri);
    }

    public void writeComment(String data) throws XMLStreamException {
        markup("<!--" + Objects.toString(data, "") + "-->");
    }

    public void writeProcessingInstruction(String target) throws XMLStreamException {
        markup("<?" + given(target, "PI target") + "?>");
    }

    public void writeProcessingInstruction(String target, String data) throws XMLStreamException {
        markup("<?" + given(target, "PI target") + ' ' + given(data, "PI data") + "?>");
    }

    public void writeCData(String data) throws XMLStreamException {
        markup("<![CDATA[" + given(data, "cdata") + "]]>");
    }

    public void writeDTD(String text) throws XMLStreamException {
        markup(text);
    }

    public void writeEntityRef(String name) throws XMLStreamException {
        markup('&' + name + ';');
    }

    public void writeStartDocument() throws XMLStreamException {
        markup("<?xml version=\"1.0\" ?>");
    }

    public void writeStartDocument(String version) throws XMLStreamException {
        writeStartDocument(null, version);
    }

    public void writeStartDocument(String encoding, String version) throws XMLStreamException {
        declaration(encoding, version, null);
    }

    void declaration(String encoding, String version, String standalone) throws XMLStreamException {
        markup("<?xml version=\"" + (version == null || version.isEmpty() ? "1.0" : version)
                + (encoding == null || encoding.isEmpty() ? "" : "\" encoding=\"" + encoding)
                + (standalone == null ? "" : "\" standalone=\"" + standalone) + "\"?>");
    }

    public void writeCharacters(String text) throws XMLStreamException {
        endTag();
        write("", Objects.toString(text, ""), this::inText, "");
    }

    public void writeCharacters(char[] chars, int start, int length) throws XMLStreamException {
        writeCharacters(new String(chars, start, length));
    }

    public String getPrefix(String uri) {
        return scope.getPrefix(uri);
    }

    public void setPrefix(String prefix, String uri) throws XMLStreamException {
        scope = scope.with(given(prefix, "Prefix"), given(uri, "URI"));
    }

    public void setDefaultNamespace(String uri) throws XMLStreamException {
        setPrefix("", Objects.toString(uri, ""));
    }

    public void setNamespaceContext(NamespaceContext context) {
        scope = rebased(scope, context);
    }

    private static Scope rebased(Scope old, NamespaceContext base) {
        return old.outer == null ? new Scope(base) : rebased(old.outer, base).with(old.prefix, old.uri);
    }

    public NamespaceContext getNamespaceContext() {
        return scope;
    }

    public Object getProperty(String name) {
        OutputFactory.check(Objects.requireNonNull(name));
        return repairs;
    }
}
