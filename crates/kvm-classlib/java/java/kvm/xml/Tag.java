package java.kvm.xml;

import java.util.Arrays;
import org.xml.sax.ext.Attributes2;

/** The attributes of the start tag that a parser has just read. */
public final class Tag implements Attributes2 {
    private final Settings settings;
    private Slot[] slots = new Slot[8];
    private int length;

    /** One attribute. Slots are used again for each tag. */
    public static final class Slot {
        public Name name;
        public String uri;
        public String value;
        public boolean isSpecified;
        ElementType.Attribute declaration;
    }

    Tag(Settings settings) {
        this.settings = settings;
    }

    void clear() {
        length = 0;
    }

    void add(Name name, String value, ElementType.Attribute declaration, boolean isSpecified) {
        if (length == slots.length) {
            slots = Arrays.copyOf(slots, length * 2);
        }
        Slot slot = slots[length] != null ? slots[length] : (slots[length] = new Slot());
        length++;
        slot.name = name;
        slot.uri = "";
        slot.value = value;
        slot.declaration = declaration;
        slot.isSpecified = isSpecified;
    }

    void dropDeclarations() {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            Slot slot = slots[i];
            if (!slot.name.isDeclaration) {
                slots[i] = slots[kept];
                slots[kept++] = slot;
            }
        }
        length = kept;
    }

    public Slot slot(int index) {
        return slots[index];
    }

    private boolean has(int index) {
        return index >= 0 && index < length;
    }

    public int getLength() {
        return length;
    }

    public String getURI(int index) {
        return has(index) ? slots[index].uri : null;
    }

    public String getLocalName(int index) {
        if (!has(index)) {
            return null;
        }
        Slot slot = slots[index];
        return !settings.hasNamespaces ? slot.name.text : slot.name.isDeclaration && slot.uri.isEmpty() ? ""
                : slot.name.local;
    }

    public String getQName(int index) {
        return has(index) ? slots[index].name.text : null;
    }

    public String getType(int index) {
        return !has(index) ? null : slots[index].declaration == null ? "CDATA" : slots[index].declaration.type;
    }

    public String getValue(int index) {
        return has(index) ? slots[index].value : null;
    }

    public int getIndex(String uri, String localName) {
        for (int i = 0; i < length; i++) {
            if (getLocalName(i).equals(localName) && slots[i].uri.equals(uri == null ? "" : uri)) {
                return i;
            }
        }
        return -1;
    }

    public int getIndex(String qName) {
        for (int i = 0; i < length; i++) {
            if (slots[i].name.text.equals(qName)) {
                return i;
            }
        }
        return -1;
    }

    public String getType(String uri, String localName) {
        return getType(getIndex(uri, localName));
    }

    public String getType(String qName) {
        return getType(getIndex(qName));
    }

    public String getValue(String uri, String localName) {
        return getValue(getIndex(uri, localName));
    }

    public String getValue(String qName) {
        return getValue(getIndex(qName));
    }

    private Slot at(int index) {
        if (!has(index)) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return slots[index];
    }

    private Slot named(int index, String name) {
        if (index < 0) {
            throw new IllegalArgumentException(name);
        }
        return slots[index];
    }

    public boolean isDeclared(int index) {
        return at(index).declaration != null;
    }

    public boolean isDeclared(String qName) {
        return named(getIndex(qName), qName).declaration != null;
    }

    public boolean isDeclared(String uri, String localName) {
        return named(getIndex(uri, localName), localName).declaration != null;
    }

    public boolean isSpecified(int index) {
        return at(index).isSpecified;
    }

    public boolean isSpecified(String qName) {
        return named(getIndex(qName), qName).isSpecified;
    }

    public boolean isSpecified(String uri, String localName) {
        return named(getIndex(uri, localName), localName).isSpecified;
    }
}
