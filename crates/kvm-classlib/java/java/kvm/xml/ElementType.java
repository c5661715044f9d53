package java.kvm.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** What a DTD says of the elements of one name. */
final class ElementType {
    /** As the declaration has it, without white space. Null if only attributes are declared. */
    String model;
    boolean hasOnlyElements;
    final LinkedHashMap<Name, Attribute> attributes = new LinkedHashMap<>();
    /** Those that have a default. */
    final ArrayList<Attribute> defaults = new ArrayList<>();

    static final class Attribute {
        Name name;
        /** As SAX reports it. */
        String type;
        /** Null unless the values are listed. */
        List<String> choices;
        /** Null, or a keyword such as {@code #FIXED}. */
        String mode;
        String value;
    }

    static ElementType of(Name name) {
        return name.element != null ? name.element : (name.element = new ElementType());
    }
}
