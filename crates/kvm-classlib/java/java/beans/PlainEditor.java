package java.beans;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** Edits a number, a boolean, a string or an enum. */
final class PlainEditor extends PropertyEditorSupport {
    private final Function<String, Object> parser;
    /** How a value is written in Java, with a placeholder for its text. */
    private final String literal;
    private final String[] tags;

    private PlainEditor(Function<String, Object> parser, String literal, String... tags) {
        this.parser = parser;
        this.literal = literal;
        this.tags = tags.length == 0 ? null : tags;
    }

    /** Null for any other type. */
    static PropertyEditor of(Class<?> type) {
        if (type.isEnum()) {
            String[] names = Arrays.stream(type.getEnumConstants()).map(each ->
                    ((Enum<?>) each).name()).toArray(String[]::new);
            return new PlainEditor(text -> type.getEnumConstants()[indexIn(names, text)], type.getName() + ".%s",
                    names);
        }
        switch (type.getName()) {
            case "byte": case "java.lang.Byte": return new PlainEditor(Byte::decode, "((byte)%s)");
            case "short": case "java.lang.Short": return new PlainEditor(Short::decode, "((short)%s)");
            case "int": case "java.lang.Integer": return new PlainEditor(Integer::decode, "%s");
            case "long": case "java.lang.Long": return new PlainEditor(Long::decode, "%sL");
            case "float": case "java.lang.Float": return new PlainEditor(Float::valueOf, "%sF");
            case "double": case "java.lang.Double": return new PlainEditor(Double::valueOf, "%s");
            case "java.lang.String": return new PlainEditor(text -> text, "\"%s\"");
            case "boolean": case "java.lang.Boolean":
                return new PlainEditor(text -> indexIn(new String[] {"false", "true"},
                        text.toLowerCase(Locale.ROOT)) == 1, "%s", "True", "False");
            default: return null;
        }
    }

    private static int indexIn(String[] names, String text) {
        int index = Arrays.asList(names).indexOf(text);
        if (index < 0) {
            throw new IllegalArgumentException(text);
        }
        return index;
    }

    @Override
    public void setAsText(String text) {
        setValue(text == null ? null : parser.apply(text));
    }

    @Override
    public String getAsText() {
        return getValue() instanceof Boolean ? tags[(Boolean) getValue() ? 0 : 1] : getValue() instanceof Enum
                ? ((Enum<?>) getValue()).name() : super.getAsText();
    }

    @Override
    public String[] getTags() {
        return tags == null ? null : tags.clone();
    }

    @Override
    public String getJavaInitializationString() {
        StringBuilder text = new StringBuilder();
        for (char c : (getValue() instanceof Enum ? getAsText() : String.valueOf(getValue())).toCharArray()) {
            int escape = "\b\t\n\f\r\"\\".indexOf(c);
            text.append(escape >= 0 ? "\\" + "btnfr\"\\".charAt(escape) : c < ' ' || c > '~'
                    ? String.format("\\u%04x", (int) c) : c);
        }
        return getValue() == null ? "null" : literal.replace("%s", text);
    }
}
