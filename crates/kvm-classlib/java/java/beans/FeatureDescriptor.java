package java.beans;

import java.util.Enumeration;
import java.util.Hashtable;
import java.util.StringJoiner;

/** What the descriptors of beans, properties, events and methods share. */
public class FeatureDescriptor {
    private String name;
    private String displayName;
    private String shortDescription;
    private boolean expert;
    private boolean hidden;
    private boolean preferred;
    /** A Hashtable refuses nulls, and gives HotSpot's order. */
    private final Hashtable<String, Object> attributes = new Hashtable<>();

    public FeatureDescriptor() {}

    /** Adds what another says, which wins where both speak. */
    final void absorb(FeatureDescriptor other) {
        name = other.name;
        displayName = other.displayName != null ? other.displayName : displayName;
        shortDescription = other.shortDescription != null ? other.shortDescription : shortDescription;
        expert |= other.expert;
        hidden |= other.hidden;
        preferred |= other.preferred;
        attributes.putAll(other.attributes);
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public String getDisplayName() {
        return displayName != null ? displayName : getName();
    }

    public void setDisplayName(String text) {
        displayName = text;
    }

    public String getShortDescription() {
        return shortDescription != null ? shortDescription : getDisplayName();
    }

    public void setShortDescription(String text) {
        shortDescription = text;
    }

    public boolean isExpert() {
        return expert;
    }

    public void setExpert(boolean expert) {
        this.expert = expert;
    }

    public boolean isHidden() {
        return hidden;
    }

    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    public boolean isPreferred() {
        return preferred;
    }

    public void setPreferred(boolean preferred) {
        this.preferred = preferred;
    }

    public void setValue(String attribute, Object value) {
        attributes.put(attribute, value);
    }

    public Object getValue(String attribute) {
        return attributes.get(attribute);
    }

    public Enumeration<String> attributeNames() {
        return attributes.keys();
    }

    /** What a subclass adds to the text. */
    String details() {
        return "";
    }

    static String detail(String label, Object value) {
        return value == null || Boolean.FALSE.equals(value) ? ""
                : "; " + label + (value instanceof Boolean ? "" : "=" + value);
    }

    @Override
    public String toString() {
        StringJoiner values = new StringJoiner("; ", "; values={", "}").setEmptyValue("");
        attributes.entrySet().forEach(each -> values.add(each.getKey() + '=' + each.getValue()));
        return getClass().getName() + "[name=" + name + detail("displayName", displayName)
                + detail("shortDescription", shortDescription) + detail("preferred", preferred)
                + detail("hidden", hidden) + detail("expert", expert) + values + details() + ']';
    }
}
