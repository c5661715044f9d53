package java.kvm.xml;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Objects;
import javax.xml.XMLConstants;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;

/** What a parser may load, and how much it takes. Each factory and reader has its own. */
public final class Settings implements Cloneable {
    public static final String SAX = "http://xml.org/sax/features/";
    private static final String XERCES = "http://apache.org/xml/features/";
    private static final String OLD_LIMITS = "http://www.oracle.com/xml/jaxp/properties/";

    // The limits, whose names and defaults are those of JDK 25.
    static final int EXPANSIONS = 0;
    static final int ENTITY_SIZE = 1;
    static final int ATTRIBUTES = 2;
    static final int DEPTH = 3;
    static final int NAME_LENGTH = 4;
    static final String[] LIMIT_NAMES = {
        "entityExpansionLimit", "totalEntitySizeLimit", "elementAttributeLimit", "maxElementDepth", "maxXMLNameLimit",
    };
    private static final int[] DEFAULT_LIMITS = {2500, 100_000, 200, 100, 1000};
    /** Those that can be set and read, and that bound what another limit here bounds, or what kvm lacks. */
    private static final String IDLE_PROPERTIES = " maxGeneralEntitySizeLimit maxParameterEntitySizeLimit "
            + "entityReplacementLimit maxOccurLimit getEntityCountInfo cdataChunkSize ";

    public boolean hasNamespaces;
    public boolean validates;
    /** Whether a DOCTYPE is passed over. */
    public boolean ignoresDtd;
    private HashMap<String, Object> chosen = new HashMap<>();

    public Settings copy() {
        try {
            Settings copy = (Settings) super.clone();
            copy.chosen = new HashMap<>(chosen);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public boolean getFeature(String name) throws SAXNotRecognizedException {
        switch (name) {
            case SAX + "namespaces": return hasNamespaces;
            case SAX + "validation": return validates;
            case SAX + "string-interning":
            case SAX + "use-attributes2":
            case SAX + "use-locator2":
            case SAX + "use-entity-resolver2":
            case SAX + "resolve-dtd-uris":
            case SAX + "lexical-handler/parameter-entities":
            case XERCES + "nonvalidating/load-dtd-grammar":
            case XERCES + "allow-java-encodings":
            case XERCES + "dom/defer-node-expansion":
            case XERCES + "dom/create-entity-ref-nodes":
            case XERCES + "dom/include-ignorable-whitespace":
            case XERCES + "xinclude/fixup-base-uris":
            case XERCES + "xinclude/fixup-language":
            case XERCES + "validation/schema/normalized-value":
            case XMLConstants.USE_CATALOG:
            case XMLConstants.FEATURE_SECURE_PROCESSING: return !isOff(name);
            case SAX + "external-general-entities":
            case SAX + "external-parameter-entities":
            case SAX + "namespace-prefixes":
            case SAX + "xmlns-uris":
            case SAX + "unicode-normalization-checking":
            case SAX + "xml-1.1":
            case XERCES + "nonvalidating/load-external-dtd":
            case XERCES + "disallow-doctype-decl":
            case XERCES + "validation/dynamic":
            case XERCES + "validation/schema":
            case XERCES + "validation/schema-full-checking":
            case XERCES + "honour-all-schemaLocations":
            case XERCES + "continue-after-fatal-error":
            case XERCES + "standard-uri-conformant":
            case XERCES + "xinclude":
            case "jdk.xml.resetSymbolTable":
            case "jdk.xml.overrideDefaultParser": return isOn(name);
            default: throw new SAXNotRecognizedException("Feature '" + name + "' is not recognized.");
        }
    }

    public void setFeature(String name, boolean value) throws SAXNotRecognizedException, SAXNotSupportedException {
        getFeature(name);
        boolean isLacking = name.endsWith("/xinclude") || name.endsWith("/schema") || name.endsWith("/xml-1.1")
                || name.endsWith("-fatal-error") || name.endsWith("normalization-checking");
        if (value && isLacking) {
            throw new SAXNotSupportedException("kvm's parser lacks the feature " + name);
        }
        hasNamespaces = name.equals(SAX + "namespaces") ? value : hasNamespaces;
        validates = name.equals(SAX + "validation") ? value : validates;
        chosen.put(name, value);
    }

    public boolean isOn(String feature) {
        return Boolean.TRUE.equals(chosen.get(feature));
    }

    public boolean isOff(String feature) {
        return Boolean.FALSE.equals(chosen.get(feature));
    }

    /** The name of a property as it is kept, or null if it is unknown. */
    private static String keyOf(String name) {
        String key = name.startsWith(OLD_LIMITS) ? "jdk.xml." + name.substring(OLD_LIMITS.length()) : name;
        String limit = key.startsWith("jdk.xml.") ? key.substring("jdk.xml.".length()) : "?";
        boolean isKnown = Arrays.asList(LIMIT_NAMES).contains(limit) || IDLE_PROPERTIES.contains(' ' + limit + ' ')
                || limit.equals("dtd.support") || key.equals(XMLConstants.ACCESS_EXTERNAL_DTD)
                || key.equals(XMLConstants.ACCESS_EXTERNAL_SCHEMA)
                        || key.equals("http://apache.org/xml/properties/locale");
        return isKnown ? key : null;
    }

    public static boolean hasProperty(String name) {
        return keyOf(name) != null;
    }

    private static String known(String name) throws SAXNotRecognizedException {
        if (!hasProperty(name)) {
            throw new SAXNotRecognizedException("Property '" + name + "' is not recognized.");
        }
        return keyOf(name);
    }

    public void setProperty(String name, Object value) throws SAXNotRecognizedException {
        int limit = Arrays.asList(LIMIT_NAMES).indexOf(known(name).replace("jdk.xml.", ""));
        chosen.put(known(name), limit < 0 ? value : Integer.toString(Integer.parseInt(value.toString())));
    }

    public Object getProperty(String name) throws SAXNotRecognizedException {
        int limit = Arrays.asList(LIMIT_NAMES).indexOf(known(name).replace("jdk.xml.", ""));
        if (limit >= 0) {
            return Integer.toString(limit(limit) == Integer.MAX_VALUE ? 0 : limit(limit));
        }
        return name.equals(XMLConstants.ACCESS_EXTERNAL_DTD) ? Objects.toString(access(), "") : chosen.get(known(name));
    }

    private String text(String key, String systemKey) {
        return chosen.get(key) != null ? chosen.get(key).toString() : Providers.configured(systemKey);
    }

    int limit(int which) {
        String key = "jdk.xml.".concat(LIMIT_NAMES[which]);
        String text = text(key, key);
        int limit = text != null ? Integer.parseInt(text.trim()) : isOff(XMLConstants.FEATURE_SECURE_PROCESSING) ? 0
                : DEFAULT_LIMITS[which];
        return limit > 0 ? limit : Integer.MAX_VALUE;
    }

    /** One of {@code allow}, {@code ignore} and {@code deny}. */
    String dtdSupport() {
        return isOn(XERCES + "disallow-doctype-decl") ? "deny" : ignoresDtd ? "ignore"
                : Objects.toString(text("jdk.xml.dtd.support", "jdk.xml.dtd.support"),
                "allow").toLowerCase(Locale.ROOT);
    }

    boolean validatesIfDeclared() {
        return isOn(XERCES + "validation/dynamic");
    }

    /** The protocols that the program has allowed, or null if it has not said. */
    String access() {
        String access = text(XMLConstants.ACCESS_EXTERNAL_DTD, "javax.xml.accessExternalDTD");
        return access == null && isOn(XMLConstants.FEATURE_SECURE_PROCESSING) ? "" : access;
    }

    /** The feature that lets an entity be loaded. */
    static String featureFor(DeclaredEntity entity) {
        return entity.isGeneral() ? SAX + "external-general-entities" : entity.name.startsWith("%")
                ? SAX + "external-parameter-entities" : XERCES + "nonvalidating/load-external-dtd";
    }
}
