package java.kvm.reflect;

import java.lang.reflect.Array;
import java.util.Map;

/** Writes an annotation as it would stand in source code. */
final class AnnotationText {
    private static final String CONTROLS = "\b\f\n\r\t\\";
    private static final String ESCAPES = "bfnrt\\";

    private final StringBuilder text = new StringBuilder();

    private AnnotationText() {}

    static String of(Class<?> type, Map<String, Object> values) {
        AnnotationText out = new AnnotationText();
        out.text.append('@').append(sourceName(type)).append('(');
        String separator = "";
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            out.text.append(separator);
            if (values.size() > 1 || !entry.getKey().equals("value")) {
                out.text.append(entry.getKey()).append('=');
            }
            out.append(entry.getValue());
            separator = ", ";
        }
        return out.text.append(')').toString();
    }

    private static String sourceName(Class<?> type) {
        String name = type.getCanonicalName();
        return name != null ? name : "<no canonical name>";
    }

    private void append(Object value) {
        if (value.getClass().isArray()) {
            text.append('{');
            for (int i = 0; i < Array.getLength(value); i++) {
                text.append(i == 0 ? "" : ", ");
                append(Array.get(value, i));
            }
            text.append('}');
        } else if (value instanceof String || value instanceof Character) {
            quote(value.toString(), value instanceof String ? '"' : '\'');
        } else if (value instanceof Class) {
            text.append(sourceName((Class<?>) value)).append(".class");
        } else if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (value instanceof Byte) {
            text.append("(byte)0x").append(Integer.toHexString(0x100 | (Byte) value & 0xFF), 1, 3);
        } else if (value instanceof Float || value instanceof Double) {
            appendFraction((Number) value, value instanceof Float ? "f" : "");
        } else {
            text.append(value).append(value instanceof Long ? "L" : "");
        }
    }

    private void appendFraction(Number value, String suffix) {
        double number = value.doubleValue();
        if (Double.isFinite(number)) {
            text.append(value).append(suffix);
        } else {
            text.append(number > 0 ? "1.0" : number < 0 ? "-1.0" : "0.0").append(suffix).append("/0.0").append(suffix);
        }
    }

    private void quote(String string, char quote) {
        text.append(quote);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            int control = CONTROLS.indexOf(c);
            if (control >= 0 || c == quote) {
                text.append('\\').append(control >= 0 ? ESCAPES.charAt(control) : c);
            } else if (c < ' ' || c > '~') {
                text.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                text.append(c);
            }
        }
        text.append(quote);
    }
}
