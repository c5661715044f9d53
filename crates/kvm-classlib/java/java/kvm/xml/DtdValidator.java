package java.kvm.xml;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import org.xml.sax.SAXException;

/** Checks elements and attributes against the DTD, for a parser that was told to validate. */
final class DtdValidator {
    private final PullParser parser;
    private final HashMap<ElementType, ContentModel> models = new HashMap<>();
    private final ArrayDeque<Open> open = new ArrayDeque<>();
    private final HashSet<String> ids = new HashSet<>();
    private final LinkedHashSet<String> references = new LinkedHashSet<>();

    private static final class Open {
        /** Null if it allows anything. */
        ContentModel model;
        BitSet states;
        ElementType type;
    }

    DtdValidator(PullParser parser) {
        this.parser = parser;
    }

    /** Tells whether there is a DTD to validate by. */
    boolean root(Name declared, Name root) throws SAXException {
        if (declared != root) {
            parser.invalid("Document root element \"" + root + "\", must match DOCTYPE root \"" + declared + "\".");
        }
        if (declared == null) {
            parser.invalid("Document is invalid: no grammar found.");
        }
        return declared != null;
    }

    void start(Name name, Tag tag) throws SAXException {
        Open parent = open.peek();
        if (parent != null && parent.model != null) {
            parent.states = parent.model.after(parent.states, name.text);
        }
        Open element = new Open();
        open.push(element);
        element.type = name.element;
        if (element.type == null || element.type.model == null) {
            parser.invalid("Element type \"" + name + "\" must be declared.");
        } else if (!element.type.model.equals("ANY")) {
            // No element can have a name that starts with a hash.
            element.model = models.computeIfAbsent(element.type, type -> new ContentModel(type.model.equals("EMPTY")
                    ? "(#)?" : type.model.replace("#PCDATA", "#PCDATA?")));
            element.states = element.model.initial;
        }
        if (element.type != null) {
            attributes(name, tag);
        }
    }

    private void attributes(Name element, Tag tag) throws SAXException {
        for (ElementType.Attribute declared : element.element.attributes.values()) {
            if ("#REQUIRED".equals(declared.mode) && tag.getIndex(declared.name.text) < 0) {
                parser.invalid("Attribute \"" + declared.name
                        + "\" is required and must be specified for element type \"" + element + "\".");
            }
        }
        for (int i = 0; i < tag.getLength(); i++) {
            Tag.Slot slot = tag.slot(i);
            if (slot.declaration == null) {
                parser.invalid("Attribute \"" + slot.name + "\" must be declared for element type \"" + element
                        + "\".");
            } else {
                value(slot.declaration, slot.value);
            }
        }
    }

    private void value(ElementType.Attribute declared, String value) throws SAXException {
        String start = "Attribute \"" + declared.name + "\" with value \"" + value + "\" must have a value ";
        if ("#FIXED".equals(declared.mode) && !value.equals(declared.value)) {
            parser.invalid(start + "of \"" + declared.value + "\".");
        }
        if (declared.choices != null) {
            if (!declared.choices.contains(value)) {
                parser.invalid(start + "from the list \"" + String.join(" ", declared.choices) + " \".");
            }
        } else if (!declared.type.equals("CDATA")) {
            for (String word : declared.type.endsWith("S") ? value.split(" ") : new String[] {value}) {
                word(declared.type, word);
            }
        }
    }

    private void word(String type, String word) throws SAXException {
        String start = "Attribute value \"" + word + "\" of type " + type + " must be ";
        boolean isToken = type.startsWith("NMTOKEN");
        if (isToken ? !Chars.isToken(word) : !Chars.isName(word)) {
            parser.invalid(start + (isToken ? "a name token." : "a name."));
        } else if (type.equals("ID") && !ids.add(word)) {
            parser.invalid(start + "unique within the document.");
        } else if (type.startsWith("IDREF")) {
            references.add(word);
        } else if (type.startsWith("ENTIT") && (parser.entity(word) == null || parser.entity(word).notation == null)) {
            parser.invalid(start + "the name of an unparsed entity.");
        }
    }

    /** Takes any event but the tags of an element. */
    void other(int event) {
        Open element = open.peek();
        boolean isText = event == PullParser.TEXT || event == PullParser.CDATA;
        if (element != null && element.model != null
                && (isText && element.type.hasOnlyElements || element.type.model.equals("EMPTY"))) {
            element.states = new BitSet();
        }
    }

    void end(Name name) throws SAXException {
        Open element = open.pop();
        if (element.model != null && !ContentModel.accepts(element.states)) {
            String model = element.type.hasOnlyElements ? element.type.model
                    : element.type.model.replace("#PCDATA|", "");
            parser.invalid("The content of element type \"" + name
                    + (element.states.isEmpty() ? "\"" : "\" is incomplete, it") + " must match \"" + model + "\".");
        }
        if (open.isEmpty()) {
            references.removeAll(ids);
            for (String id : references) {
                parser.invalid("An element with the identifier \"" + id + "\" must appear in the document.");
            }
        }
    }
}
