package java.kvm.xml.dom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.w3c.dom.DOMConfiguration;
import org.w3c.dom.DOMErrorHandler;
import org.w3c.dom.DOMException;
import org.w3c.dom.DOMStringList;
import org.w3c.dom.ls.LSResourceResolver;

/** The parameters of normalising, loading or saving. One that kvm lacks can only keep its default. */
final class Configuration implements DOMConfiguration {
    private static final String ON = "cdata-sections comments element-content-whitespace entities namespaces "
            + "namespace-declarations split-cdata-sections well-formed";
    private static final String LACKING = "canonical-form check-character-normalization datatype-normalization "
            + "normalize-characters validate validate-if-schema";
    private static final String INFOSET_OFF = "cdata-sections entities";
    private static final String INFOSET_ON = "comments element-content-whitespace namespaces namespace-declarations";

    private final LinkedHashMap<String, Object> values = new LinkedHashMap<>();

    /** Takes more names, with spaces between. A minus marks one that starts off. */
    Configuration(String more) {
        for (String name : (ON + ' ' + LACKING + " infoset " + more).split(" ")) {
            values.put(name.replaceFirst("^-", ""), !name.startsWith("-") && !isLacking(name));
        }
        values.put("error-handler", null);
        values.put("resource-resolver", null);
    }

    private static boolean isLacking(String name) {
        return Arrays.asList(LACKING.split(" ")).contains(name);
    }

    boolean isOn(String name) {
        return Boolean.TRUE.equals(values.get(name));
    }

    private String known(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        if (!values.containsKey(key)) {
            throw new DOMException(DOMException.NOT_FOUND_ERR,
                    "FEATURE_NOT_FOUND: The parameter " + name + " is not recognized.");
        }
        return key;
    }

    private static Class<?> typeOf(String key) {
        return key.equals("error-handler") ? DOMErrorHandler.class : key.equals("resource-resolver")
                ? LSResourceResolver.class : Boolean.class;
    }

    public boolean canSetParameter(String name, Object value) {
        String key = name.toLowerCase(Locale.ROOT);
        return value == null || values.containsKey(key) && typeOf(key).isInstance(value)
                && !(isLacking(key) && value.equals(true));
    }

    public void setParameter(String name, Object value) {
        String key = known(name);
        if (value != null && !typeOf(key).isInstance(value)) {
            throw new DOMException(DOMException.TYPE_MISMATCH_ERR,
                    "TYPE_MISMATCH_ERR: The value does not suit the parameter " + name + '.');
        }
        if (!canSetParameter(name, value)) {
            throw Faults.lacking("the parameter " + name);
        }
        if (key.equals("infoset") && Boolean.TRUE.equals(value)) {
            for (String each : (INFOSET_OFF + ' ' + INFOSET_ON).split(" ")) {
                values.put(each, INFOSET_ON.contains(each));
            }
        }
        values.put(key, value);
    }

    public Object getParameter(String name) {
        if (!known(name).equals("infoset")) {
            return values.get(known(name));
        }
        return Arrays.stream(INFOSET_ON.split(" ")).allMatch(this::isOn)
                && Arrays.stream(INFOSET_OFF.split(" ")).noneMatch(this::isOn);
    }

    public DOMStringList getParameterNames() {
        List<String> names = new ArrayList<>(values.keySet());
        return new DOMStringList() {
            public String item(int index) {
                return index >= 0 && index < names.size() ? names.get(index) : null;
            }

            public int getLength() {
                return names.size();
            }

            public boolean contains(String name) {
                return names.contains(name);
            }
        };
    }
}
