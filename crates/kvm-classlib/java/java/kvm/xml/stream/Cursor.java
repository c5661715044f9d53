package java.kvm.xml.stream;

import java.io.IOException;
import java.kvm.xml.Chars;
import java.kvm.xml.Locations;
import java.kvm.xml.Name;
import java.kvm.xml.PullParser;
import java.kvm.xml.Scope;
import java.kvm.xml.Tag;
import java.util.NoSuchElementException;
import java.util.Objects;
import javax.xml.namespace.NamespaceContext;
import javax.xml.namespace.QName;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.DTD;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** Shows the events of a {@link PullParser} as StAX has them. */
final class Cursor implements XMLStreamReader {
    private static final String[] EVENT_NAMES = ("NONE START_ELEMENT END_ELEMENT PROCESSING_INSTRUCTION CHARACTERS "
            + "COMMENT SPACE START_DOCUMENT END_DOCUMENT ENTITY_REFERENCE ATTRIBUTE DTD CDATA").split(" ");

    final PullParser parser;
    private final InputFactory options;
    private final boolean hasNamespaces;
    private final boolean coalesces;
    private final boolean reportsSections;
    /** Whether the document's stream was opened here, and so is closed here. */
    private final boolean ownsStream;
    private int event = START_DOCUMENT;
    /** The event that was read to find the end of some text, or zero. */
    private int ahead;
    private char[] chars;
    private int start;
    private int length;
    private Scope scope = new Scope(null);

    Cursor(InputSource source, InputFactory options) throws XMLStreamException {
        this.options = options;
        hasNamespaces = options.isOn(XMLInputFactory.IS_NAMESPACE_AWARE);
        coalesces = options.isOn(XMLInputFactory.IS_COALESCING);
        reportsSections = options.isOn(InputFactory.REPORTS_SECTIONS);
        ownsStream = source.getByteStream() == null && source.getCharacterStream() == null;
        try {
            parser = new PullParser(source, options.settings(), options.handlers());
        } catch (IOException | SAXException failed) {
            throw new XMLStreamException(failed);
        }
        parser.keepsReferences = !options.isOn(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES);
        try {
            parser.readDeclaration();
        } catch (IOException | SAXException failed) {
            throw failure(failed);
        }
    }

    private XMLStreamException failure(Exception failed) {
        return failed instanceof SAXParseException ? new XMLStreamException(failed.getMessage(), getLocation())
                : new XMLStreamException(failed.getMessage(), getLocation(), failed);
    }

    private int read() throws IOException, SAXException {
        int next = ahead != 0 ? ahead : parser.next();
        ahead = 0;
        while (next == PullParser.START_ENTITY || next == PullParser.END_ENTITY
                || next == PullParser.SKIPPED_ENTITY && !parser.keepsReferences) {
            next = parser.next();
        }
        return next;
    }

    public int next() throws XMLStreamException {
        if (event == END_DOCUMENT) {
            throw new NoSuchElementException("END_DOCUMENT reached: no more elements on the stream.");
        }
        for (int i = event == END_ELEMENT ? getNamespaceCount() : 0; i > 0; i--) {
            scope = scope.outer;
        }
        try {
            event = translate(read());
            if (event == END_DOCUMENT) {
                parser.close(ownsStream);
            }
            return event;
        } catch (IOException | SAXException failed) {
            throw failure(failed);
        }
    }

    private int translate(int next) throws IOException, SAXException {
        chars = parser.chars;
        start = parser.start;
        length = parser.length;
        switch (next) {
            case PullParser.START_ELEMENT:
                for (int i = parser.firstBinding; i < parser.bindings.count(); i++) {
                    scope = scope.with(parser.bindings.prefix(i), parser.bindings.uri(i));
                }
                return START_ELEMENT;
            case PullParser.END_ELEMENT: return END_ELEMENT;
            case PullParser.TEXT: return coalesces ? coalesce() : CHARACTERS;
            case PullParser.CDATA: return coalesces ? coalesce() : reportsSections ? CDATA : CHARACTERS;
            case PullParser.SPACE: return SPACE;
            case PullParser.COMMENT: return COMMENT;
            case PullParser.INSTRUCTION: return PROCESSING_INSTRUCTION;
            case PullParser.DOCTYPE: return DTD;
            case PullParser.SKIPPED_ENTITY: return ENTITY_REFERENCE;
            default: return END_DOCUMENT;
        }
    }

    private int coalesce() throws IOException, SAXException {
        StringBuilder text = new StringBuilder();
        int next;
        do {
            text.append(parser.chars, parser.start, parser.length);
            next = read();
        } while (next == PullParser.TEXT || next == PullParser.CDATA);
        ahead = next;
        chars = text.toString().toCharArray();
        start = 0;
        length = chars.length;
        return CHARACTERS;
    }

    public boolean hasNext() {
        return event != END_DOCUMENT;
    }

    public int getEventType() {
        return event;
    }

    public Object getProperty(String name) {
        return options.isPropertySupported(Locations.given(name, "The name")) ? options.getProperty(name) : null;
    }

    public Location getLocation() {
        return new Place(event == END_DOCUMENT ? null : parser);
    }

    public void close() throws XMLStreamException {
        try {
            parser.close(ownsStream);
        } catch (IOException failed) {
            throw new XMLStreamException(failed);
        }
    }

    static String nameOf(int type) {
        return type >= 0 && type < EVENT_NAMES.length ? EVENT_NAMES[type] : "UNKNOWN_EVENT_TYPE, " + type;
    }

    public void require(int type, String uri, String localName) throws XMLStreamException {
        if (type != event) {
            throw new XMLStreamException("Event type " + nameOf(type)
                    + " specified did not match with current parser event " + nameOf(event));
        }
        if (uri != null && !uri.equals(Objects.toString(getNamespaceURI(), ""))) {
            throw new XMLStreamException("Namespace URI " + uri
                    + " specified did not match with current namespace URI");
        }
        if (localName != null && !localName.equals(getLocalName())) {
            throw new XMLStreamException("LocalName " + localName + " specified did not match with current local name");
        }
    }

    public String getElementText() throws XMLStreamException {
        if (event != START_ELEMENT) {
            throw new XMLStreamException("parser must be on START_ELEMENT to read next text", getLocation());
        }
        StringBuilder text = new StringBuilder();
        while (next() != END_ELEMENT) {
            if (event == START_ELEMENT) {
                throw new XMLStreamException("elementGetText() function expects text only elment but START_ELEMENT "
                        + "was encountered.", getLocation());
            }
            text.append(event == COMMENT || event == PROCESSING_INSTRUCTION ? "" : Objects.toString(getText(), ""));
        }
        return text.toString();
    }

    public int nextTag() throws XMLStreamException {
        while (next() != START_ELEMENT && event != END_ELEMENT) {
            if (event != COMMENT && event != PROCESSING_INSTRUCTION && !isWhiteSpace()) {
                throw new XMLStreamException("found: " + nameOf(event) + ", expected START_ELEMENT or END_ELEMENT",
                        getLocation());
            }
        }
        return event;
    }

    private void check(boolean holds, String method) {
        if (!holds) {
            throw new IllegalStateException("Current state " + nameOf(event) + " is not valid for " + method + "()");
        }
    }

    public boolean isStartElement() {
        return event == START_ELEMENT;
    }

    public boolean isEndElement() {
        return event == END_ELEMENT;
    }

    public boolean isCharacters() {
        return event == CHARACTERS;
    }

    public boolean isWhiteSpace() {
        return event == SPACE || (event == CHARACTERS || event == CDATA) && Chars.isSpace(chars, start, length);
    }

    public boolean hasName() {
        return event == START_ELEMENT || event == END_ELEMENT;
    }

    private String localPart(Name name) {
        return hasNamespaces ? name.local : name.text;
    }

    private String prefix(Name name) {
        return hasNamespaces ? name.prefix.text : "";
    }

    private static String orNull(String text) {
        return text.isEmpty() ? null : text;
    }

    public QName getName() {
        check(hasName(), "getName");
        return new QName(parser.uri, localPart(parser.name), prefix(parser.name));
    }

    public String getLocalName() {
        check(hasName() || event == ENTITY_REFERENCE, "getLocalName");
        return hasName() ? localPart(parser.name) : parser.target;
    }

    public String getNamespaceURI() {
        return hasName() ? orNull(parser.uri) : null;
    }

    public String getPrefix() {
        return hasName() ? prefix(parser.name) : null;
    }

    public int getAttributeCount() {
        check(event == START_ELEMENT, "getAttributeCount");
        return parser.tag.getLength();
    }

    private Tag.Slot slot(int index) {
        return parser.tag.slot(Objects.checkIndex(index, getAttributeCount()));
    }

    public String getAttributeValue(String uri, String localName) {
        for (int i = 0, count = getAttributeCount(); i < count; i++) {
            Tag.Slot slot = parser.tag.slot(i);
            if (localPart(slot.name).equals(localName) && (uri == null || uri.equals(slot.uri))) {
                return slot.value;
            }
        }
        return null;
    }

    public QName getAttributeName(int index) {
        return new QName(slot(index).uri, getAttributeLocalName(index), getAttributePrefix(index));
    }

    public String getAttributeNamespace(int index) {
        return orNull(slot(index).uri);
    }

    public String getAttributeLocalName(int index) {
        return localPart(slot(index).name);
    }

    public String getAttributePrefix(int index) {
        return prefix(slot(index).name);
    }

    public String getAttributeType(int index) {
        return index < getAttributeCount() ? parser.tag.getType(index) : null;
    }

    public String getAttributeValue(int index) {
        return index < getAttributeCount() ? parser.tag.getValue(index) : null;
    }

    public boolean isAttributeSpecified(int index) {
        return slot(index).isSpecified;
    }

    public int getNamespaceCount() {
        check(hasName(), "getNamespaceCount");
        return parser.bindings.count() - parser.firstBinding;
    }

    private int binding(int index) {
        return parser.firstBinding + Objects.checkIndex(index, getNamespaceCount());
    }

    public String getNamespacePrefix(int index) {
        return orNull(parser.bindings.prefix(binding(index)));
    }

    public String getNamespaceURI(int index) {
        return orNull(parser.bindings.uri(binding(index)));
    }

    public String getNamespaceURI(String prefix) {
        return scope.getNamespaceURI(prefix);
    }

    public NamespaceContext getNamespaceContext() {
        return scope;
    }

    private boolean hasChars() {
        return event == CHARACTERS || event == SPACE || event == CDATA || event == COMMENT;
    }

    public boolean hasText() {
        return hasChars() || event == DTD || event == ENTITY_REFERENCE;
    }

    public String getText() {
        check(hasText(), "getText");
        return event != ENTITY_REFERENCE ? new String(chars, start, length) : parser.entity(parser.target) == null
                ? null : parser.entity(parser.target).text;
    }

    public char[] getTextCharacters() {
        check(hasChars(), "getTextCharacters");
        return chars;
    }

    public int getTextStart() {
        check(hasChars(), "getTextStart");
        return start;
    }

    public int getTextLength() {
        check(hasChars(), "getTextLength");
        return length;
    }

    public int getTextCharacters(int sourceStart, char[] target, int targetStart, int most) {
        Objects.checkFromIndexSize(targetStart, most, target.length);
        int count = Math.min(most, getTextLength() - Objects.checkIndex(sourceStart, length + 1));
        System.arraycopy(chars, start + sourceStart, target, targetStart, count);
        return count;
    }

    public String getEncoding() {
        return parser.getEncoding();
    }

    public String getVersion() {
        return parser.declaredVersion;
    }

    public boolean isStandalone() {
        return "yes".equals(parser.declaredStandalone);
    }

    public boolean standaloneSet() {
        return parser.declaredStandalone != null;
    }

    public String getCharacterEncodingScheme() {
        return parser.declaredEncoding;
    }

    public String getPITarget() {
        check(event == PROCESSING_INSTRUCTION, "getPITarget");
        return parser.target;
    }

    public String getPIData() {
        check(event == PROCESSING_INSTRUCTION, "getPIData");
        return parser.data;
    }
}
