package java.util.jar;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The headers of one section of a manifest, in their order: from {@link Name} to String. */
public class Attributes implements Map<Object, Object>, Cloneable {
    protected Map<Object, Object> map;

    public Attributes() {
        this(16);
    }

    public Attributes(int size) {
        map = new LinkedHashMap<>(size);
    }

    public Attributes(Attributes other) {
        map = new LinkedHashMap<>(other);
    }

    public String getValue(String name) {
        return getValue(new Name(name));
    }

    public String getValue(Name name) {
        return (String) get(name);
    }

    public String putValue(String name, String value) {
        return (String) put(new Name(name), value);
    }

    @Override
    public void putAll(Map<?, ?> others) {
        if (!(others instanceof Attributes)) {
            throw new ClassCastException();
        }
        for (Map.Entry<?, ?> header : others.entrySet()) {
            put(header.getKey(), header.getValue());
        }
    }

    @Override
    public Object get(Object name) {
        return map.get(name);
    }

    @Override
    public Object put(Object name, Object value) {
        return map.put(Name.class.cast(name), String.class.cast(value));
    }

    @Override
    public Object remove(Object name) {
        return map.remove(name);
    }

    @Override
    public boolean containsKey(Object name) {
        return map.containsKey(name);
    }

    @Override
    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public Set<Object> keySet() {
        return map.keySet();
    }

    @Override
    public Collection<Object> values() {
        return map.values();
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        return map.entrySet();
    }

    @Override
    public boolean equals(Object other) {
        return this == other || map.equals(other);
    }

    @Override
    public int hashCode() {
        return map.hashCode();
    }

    @Override
    public Object clone() {
        return new Attributes(this);
    }

    /** The name of a header, whose case does not count. */
    public static class Name {
        private static final int LONGEST = 70;

        public static final Name MANIFEST_VERSION = new Name("Manifest-Version");
        public static final Name SIGNATURE_VERSION = new Name("Signature-Version");
        public static final Name CONTENT_TYPE = new Name("Content-Type");
        public static final Name CLASS_PATH = new Name("Class-Path");
        public static final Name MAIN_CLASS = new Name("Main-Class");
        public static final Name SEALED = new Name("Sealed");
        public static final Name EXTENSION_LIST = new Name("Extension-List");
        public static final Name EXTENSION_NAME = new Name("Extension-Name");
        @Deprecated
        public static final Name EXTENSION_INSTALLATION = new Name("Extension-Installation");
        public static final Name IMPLEMENTATION_TITLE = new Name("Implementation-Title");
        public static final Name IMPLEMENTATION_VERSION = new Name("Implementation-Version");
        public static final Name IMPLEMENTATION_VENDOR = new Name("Implementation-Vendor");
        @Deprecated
        public static final Name IMPLEMENTATION_VENDOR_ID = new Name("Implementation-Vendor-Id");
        @Deprecated
        public static final Name IMPLEMENTATION_URL = new Name("Implementation-URL");
        public static final Name SPECIFICATION_TITLE = new Name("Specification-Title");
        public static final Name SPECIFICATION_VERSION = new Name("Specification-Version");
        public static final Name SPECIFICATION_VENDOR = new Name("Specification-Vendor");
        public static final Name MULTI_RELEASE = new Name("Multi-Release");

        private final String name;
        private final String folded;

        public Name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            boolean isValid = !name.isEmpty() && name.length() <= LONGEST;
            for (int i = 0; isValid && i < name.length(); i++) {
                char c = name.charAt(i);
                isValid = c < 128 && Character.isLetterOrDigit(c) || c == '-' || c == '_';
            }
            if (!isValid) {
                throw new IllegalArgumentException(name);
            }
            folded = name.toUpperCase(Locale.ROOT);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Name && folded.equals(((Name) other).folded);
        }

        @Override
        public int hashCode() {
            return folded.hashCode();
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
