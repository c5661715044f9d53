package java.kvm.xml.transform;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.kvm.xml.Chars;
import java.kvm.xml.Locations;
import java.kvm.xml.Output;
import java.kvm.xml.Scope;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Result;
import javax.xml.transform.stream.StreamResult;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.AttributesImpl;

/** Writes events as XML, HTML or text, laid out as HotSpot lays them out. */
public final class Serialiser extends DefaultHandler2 implements Closeable {
    public static final String LINE_SEPARATOR = "{http://xml.apache.org/xalan}line-separator";
    static final String INDENT_AMOUNT = "{http://xml.apache.org/xslt}indent-amount";
    private static final String OLD_INDENT_AMOUNT = "{http://xml.apache.org/xalan}indent-amount";

    private final Properties properties;
    private final StreamResult result;
    private final String newLine;
    private final Set<String> sectionElements;
    /** Whether an element's own namespace is declared before its attributes, wherever it is among them. */
    boolean declaresOwnFirst;
    /** Null until the first thing is written, which can decide the method. */
    private Output out;
    private Writer opened;
    private boolean isHtml;
    private boolean isText;
    /** Negative for none. */
    private int indent;
    private Level level = new Level();
    private final LinkedHashMap<String, String> mappings = new LinkedHashMap<>();
    /** Text waits here, since what follows it decides whether it gets a line of its own. */
    private final StringBuilder text = new StringBuilder();
    private boolean isTagOpen;
    private boolean isAfterText;
    private boolean isAfterBlock;
    private boolean isInSection;
    private boolean isInDtd;
    private boolean isUnescaped;
    /** The name and the two identifiers, or null. */
    private String[] doctype;
    private boolean hasDoctype;

    /** An open element, or the document. */
    private static final class Level {
        Level outer;
        String name;
        Scope scope = new Scope(null);
        int depth;
        int children;
        boolean keepsSpace;
        boolean isHtml;
        boolean hasSections;
    }

    /** It goes on reading the properties until it starts to write. */
    public Serialiser(Properties properties, StreamResult result) {
        this.properties = properties;
        this.result = result;
        newLine = properties.getProperty(LINE_SEPARATOR, System.lineSeparator());
        sectionElements = new HashSet<>(Arrays.asList(properties.getProperty(OutputKeys.CDATA_SECTION_ELEMENTS,
                "").split("\\s+")));
    }

    private boolean isYes(String key) {
        return "yes".equals(properties.getProperty(key));
    }

    private String encoding() {
        return properties.getProperty(OutputKeys.ENCODING, "UTF-8");
    }

    private void begin(boolean startsWithHtml) throws IOException {
        if (out != null) {
            return;
        }
        Writer writer = result.getWriter();
        if (writer == null && result.getOutputStream() == null && result.getSystemId() == null) {
            throw new IOException("The result has no stream, writer or system identifier");
        }
        if (writer == null) {
            OutputStream stream = result.getOutputStream() != null ? result.getOutputStream()
                    : Locations.write(result.getSystemId());
            writer = new OutputStreamWriter(stream, encoding());
            opened = result.getOutputStream() == null ? writer : null;
        }
        out = new Output(writer, encoding());
        String method = properties.getProperty(OutputKeys.METHOD, startsWithHtml ? "html" : "xml");
        isHtml = method.equals("html");
        isText = method.equals("text");
        boolean indents = isYes(OutputKeys.INDENT) || isHtml && properties.getProperty(OutputKeys.INDENT) == null;
        indent = !indents || isText ? -1 : Integer.parseInt(properties.getProperty(INDENT_AMOUNT,
                properties.getProperty(OLD_INDENT_AMOUNT, "4")));
        if (!isHtml && !isText && !isYes(OutputKeys.OMIT_XML_DECLARATION)) {
            declaration();
        }
    }

    private void declaration() {
        String standalone = properties.getProperty(OutputKeys.STANDALONE);
        out.add("<?xml version=\"" + properties.getProperty(OutputKeys.VERSION, "1.0") + "\" encoding=\"" + encoding()
                + (standalone == null ? "" : "\" standalone=\"" + standalone) + "\"?>");
        boolean endsLine = standalone != null || properties.getProperty(OutputKeys.DOCTYPE_PUBLIC) != null
                || properties.getProperty(OutputKeys.DOCTYPE_SYSTEM) != null || isYes(Copier.IS_STANDALONE);
        out.add(indent >= 0 && endsLine ? newLine : "");
    }

    /** Any but the name may be null. */
    void writeDoctype(String name, String publicId, String systemId, String subset) throws IOException {
        begin(false);
        out.add("<!DOCTYPE ").add(name).add(publicId != null ? " PUBLIC \"" + publicId + '"' : systemId != null
                ? " SYSTEM" : "").add(systemId == null ? "" : " \"" + systemId + '"');
        out.add(subset == null ? "" : " [ " + newLine + subset + ']').add('>').add(newLine);
        hasDoctype = true;
    }

    private void doctypeFor(String root) throws IOException {
        String publicId = properties.getProperty(OutputKeys.DOCTYPE_PUBLIC);
        String systemId = properties.getProperty(OutputKeys.DOCTYPE_SYSTEM);
        if (systemId != null || isHtml && publicId != null) {
            writeDoctype(isHtml ? "html" : root, publicId, systemId, null);
        } else if (doctype != null && doctype[2] != null && !isHtml) {
            writeDoctype(doctype[0], doctype[1], doctype[2], null);
        }
        hasDoctype = true;
    }

    private boolean formats() {
        return indent >= 0 && !level.keepsSpace;
    }

    private void breakLine(int depth) {
        out.add(newLine).add(" ".repeat(depth * indent));
    }

    /** Ends the start tag and writes the text that waits, before a child or the end of the element. */
    private void prepare(boolean isChild) throws IOException {
        begin(false);
        out.settle();
        if (isTagOpen && (isChild || text.length() > 0)) {
            out.add('>');
            isTagOpen = false;
        }
        level.children += (isChild ? 1 : 0) + (text.length() > 0 && !isAfterText ? 1 : 0);
        if (text.length() > 0) {
            int start = 0;
            if (formats() && level.children > 1 && level.depth > 0 && !isAfterText) {
                breakLine(level.depth);
                while (start < text.length() && text.charAt(start) == '\n') {
                    start++;
                }
            }
            writeText(text.substring(start));
            text.setLength(0);
            isAfterText = true;
        }
    }

    private void writeText(String data) throws IOException {
        if (isText || isUnescaped || level.isHtml && Html.isRaw(level.name)) {
            out.add(data.replace("\n", newLine));
        } else if ((isInSection || level.hasSections) && !level.isHtml) {
            out.add("<![CDATA[").add(data.replace("]]>", "]]]]><![CDATA[>"), this::inSection).add("]]>");
        } else {
            out.add(data, this::inText);
        }
    }

    private String reference(int c) throws IOException {
        if (!Chars.isValid(c) && !(c > 0 && c < ' ' && "1.1".equals(properties.getProperty(OutputKeys.VERSION)))) {
            throw new IOException("An invalid XML character (Unicode: 0x" + Integer.toHexString(c)
                    + ") was found in the node's character data.");
        }
        return "&#" + c + ';';
    }

    private String inSection(int c) throws IOException {
        return c == '\n' ? newLine : out.has(c) && Chars.isValid(c) ? null : "]]>" + reference(c) + "<![CDATA[";
    }

    private String anywhere(int c) throws IOException {
        switch (c) {
            case '<': return "&lt;";
            case '>': return "&gt;";
            case '&': return "&amp;";
            default: return isHtml && Html.entity(c) != null ? Html.entity(c)
                    : c < ' ' || c >= 0xFFFE || c >= 0xD800 && c < 0xE000 || !out.has(c) ? reference(c) : null;
        }
    }

    private String inText(int c) throws IOException {
        return c == '\n' ? newLine : c == '\t' ? null : c >= 0x7F && c <= 0x9F ? reference(c) : anywhere(c);
    }

    private String inValue(int c) throws IOException {
        return c == '"' ? "&quot;" : level.isHtml && (c == '<' || c == '>') ? null : anywhere(c);
    }

    @Override
    public void startPrefixMapping(String prefix, String uri) {
        mappings.put(prefix, uri);
    }

    @Override
    public void startElement(String uri, String localName, String qName, Attributes attributes) throws SAXException {
        String name = qName == null || qName.isEmpty() ? localName : qName;
        try {
            begin(name.equalsIgnoreCase("html") && (uri == null || uri.isEmpty()));
            if (!isText) {
                open(uri == null ? "" : uri, name, attributes);
            }
            mappings.clear();
        } catch (IOException failed) {
            throw new SAXException(failed);
        }
    }

    private void open(String uri, String name, Attributes attributes) throws IOException {
        prepare(true);
        if (!hasDoctype) {
            doctypeFor(name);
        }
        Level inner = new Level();
        inner.isHtml = isHtml && uri.isEmpty();
        boolean isBlock = !inner.isHtml || Html.isBlock(name);
        if (formats() && level.depth > 0 && (isBlock || isAfterBlock && !isAfterText)) {
            breakLine(level.depth);
        }
        inner.outer = level;
        inner.name = name;
        inner.scope = level.scope;
        inner.depth = level.depth + 1;
        inner.keepsSpace = level.keepsSpace || inner.isHtml && Html.keepsSpace(name);
        String local = name.substring(name.indexOf(':') + 1);
        inner.hasSections = !sectionElements.contains("")
                && sectionElements.contains(uri.isEmpty() ? local : '{' + uri + '}' + local);
        level = inner;
        out.add('<').add(name);
        attributes(uri, attributes != null ? attributes : new AttributesImpl());
        isTagOpen = true;
        isAfterText = false;
        isAfterBlock = isBlock;
        if (inner.isHtml && name.equalsIgnoreCase("head")) {
            contentType();
        }
    }

    private void contentType() throws IOException {
        prepare(true);
        if (formats()) {
            breakLine(level.depth);
        }
        out.add("<META http-equiv=\"Content-Type\" content=\"text/html; charset=").add(encoding()).add("\">");
    }

    private void attributes(String uri, Attributes attributes) throws IOException {
        String prefix = Scope.prefixOf(level.name);
        if (!uri.isEmpty()) {
            mappings.putIfAbsent(prefix, uri);
        }
        if (!uri.isEmpty() && declaresOwnFirst) {
            declare(prefix, uri);
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            String name = attributes.getQName(i) == null || attributes.getQName(i).isEmpty()
                    ? attributes.getLocalName(i) : attributes.getQName(i);
            String value = Objects.toString(attributes.getValue(i), "");
            if (Scope.declaredBy(name) != null) {
                declare(Scope.declaredBy(name), value);
                continue;
            }
            if (name.indexOf(':') > 0 && attributes.getURI(i) != null && !attributes.getURI(i).isEmpty()) {
                declare(Scope.prefixOf(name), attributes.getURI(i));
            }
            level.keepsSpace = name.equals("xml:space") ? value.equals("preserve") : level.keepsSpace;
            out.add(' ').add(name);
            if (!level.isHtml || !Html.isFlag(name, value)) {
                out.add("=\"").add(value, level.isHtml && Html.isAddress(name) ? Html::inAddress
                        : this::inValue).add('"');
            }
        }
        for (Map.Entry<String, String> mapping : mappings.entrySet()) {
            declare(mapping.getKey(), mapping.getValue());
        }
    }

    /** Leaves out what is in force already, and a second declaration of a prefix in one tag. */
    private void declare(String prefix, String uri) throws IOException {
        for (Scope own = level.scope; own != level.outer.scope; own = own.outer) {
            if (own.prefix.equals(prefix)) {
                return;
            }
        }
        if (!level.scope.binds(prefix, uri)) {
            level.scope = level.scope.with(prefix, uri);
            out.add(' ').add(Scope.declarationOf(prefix)).add("=\"").add(uri, this::inValue).add('"');
        }
    }

    @Override
    public void endElement(String uri, String localName, String qName) throws SAXException {
        if (isText) {
            return;
        }
        ready(false);
        boolean isBlock = !level.isHtml || Html.isBlock(level.name);
        if (isTagOpen) {
            out.add(!level.isHtml ? "/>" : Html.isEmpty(level.name) ? ">" : "></" + level.name + '>');
        } else {
            if (formats() && isBlock && (level.children > 1 || !isAfterText)) {
                breakLine(level.depth - 1);
            }
            out.add("</").add(level.name).add('>');
        }
        level = level.outer;
        isTagOpen = isAfterText = false;
        isAfterBlock = isBlock;
    }

    private void ready(boolean isChild) throws SAXException {
        try {
            prepare(isChild);
        } catch (IOException failed) {
            throw new SAXException(failed);
        }
    }

    @Override
    public void characters(char[] chars, int start, int length) {
        text.append(chars, start, length);
    }

    @Override
    public void ignorableWhitespace(char[] chars, int start, int length) {
        characters(chars, start, length);
    }

    @Override
    public void startCDATA() throws SAXException {
        ready(false);
        isInSection = true;
    }

    @Override
    public void endCDATA() throws SAXException {
        ready(false);
        isInSection = false;
    }

    private void markup(String markup) throws SAXException {
        ready(true);
        if (formats() && level.depth > 0) {
            breakLine(level.depth);
        }
        out.add(isText ? "" : markup);
        isAfterText = false;
    }

    @Override
    public void comment(char[] chars, int start, int length) throws SAXException {
        String data = new String(chars, start, length).replace("--", "- -").replace("--", "- -");
        if (!isInDtd) {
            markup("<!--" + data + (data.endsWith("-") ? " -->" : "-->"));
        }
    }

    @Override
    public void processingInstruction(String target, String data) throws SAXException {
        if (target.equals(Result.PI_DISABLE_OUTPUT_ESCAPING) || target.equals(Result.PI_ENABLE_OUTPUT_ESCAPING)) {
            ready(false);
            isUnescaped = target.equals(Result.PI_DISABLE_OUTPUT_ESCAPING);
        } else {
            markup("<?" + target + (data == null || data.isEmpty() ? "" : ' ' + data.replace("?>", "? >"))
                    + (isHtml ? ">" : "?>"));
        }
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        ready(false);
        isUnescaped = true;
        text.append(name.startsWith("%") || name.startsWith("[") ? "" : '&' + name + ';');
        ready(false);
        isUnescaped = false;
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
        isInDtd = true;
        doctype = new String[] {name, publicId, systemId};
    }

    @Override
    public void endDTD() {
        isInDtd = false;
    }

    @Override
    public void endDocument() throws SAXException {
        ready(false);
        try {
            out.add(indent >= 0 && !isAfterText ? newLine : "").flush();
            close();
        } catch (IOException failed) {
            throw new SAXException(failed);
        }
    }

    /** Closes only a file that it opened itself. */
    public void close() throws IOException {
        if (opened != null) {
            opened.close();
        }
    }
}
