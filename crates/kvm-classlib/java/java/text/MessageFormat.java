package java.text;

import java.io.InvalidObjectException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Puts arguments into the numbered places of a message, and takes them out again. */
public class MessageFormat extends Format {
    private Locale locale;
    private List<MessageElement> elements;
    /** The text after the last element. */
    private String ending;

    public MessageFormat(String pattern) {
        this(pattern, Locale.getDefault(Locale.Category.FORMAT));
    }

    public MessageFormat(String pattern, Locale locale) {
        this.locale = locale;
        compile(pattern);
    }

    public static String format(String pattern, Object... arguments) {
        return new MessageFormat(pattern).format(arguments);
    }

    public void setLocale(Locale locale) {
        this.locale = locale;
    }

    public Locale getLocale() {
        return locale;
    }

    public void applyPattern(String pattern) {
        compile(pattern);
    }

    private void compile(String pattern) {
        List<MessageElement> found = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (c != '{' || isQuoted) {
                text.append(c);
            } else {
                at = compileElement(pattern, at + 1, text, found);
            }
        }
        elements = found;
        ending = text.toString();
    }

    /** Moves the text into a new element, and gives the position of its closing brace. */
    private int compileElement(String pattern, int start, StringBuilder text, List<MessageElement> found) {
        String[] pieces = {"", "", ""};
        int piece = 0;
        int depth = 0;
        boolean isQuoted = false;
        for (int at = start; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (c == '\'' || isQuoted) {
                isQuoted ^= c == '\'';
            } else if (c == ',' && piece < 2) {
                pieces[piece++] = pattern.substring(start, at);
                start = at + 1;
            } else if (c == '{') {
                depth++;
            } else if (c == '}' && depth-- == 0) {
                pieces[piece] = pattern.substring(start, at);
                String type = pieces[1];
                while (type.startsWith(" ")) {
                    type = type.substring(1);
                }
                found.add(MessageElement.of(text.toString(), pieces[0], type, pieces[2], locale));
                text.setLength(0);
                return at;
            }
        }
        if (depth == 0) {
            throw new IllegalArgumentException("Unmatched braces in the pattern.");
        }
        return pattern.length();
    }

    public String toPattern() {
        StringBuilder pattern = new StringBuilder();
        for (MessageElement element : elements) {
            quote(element.before, pattern);
            pattern.append('{').append(element.argument).append(element.describe(locale)).append('}');
        }
        quote(ending, pattern);
        return pattern.toString();
    }

    private static void quote(String text, StringBuilder pattern) {
        boolean isQuoted = false;
        for (char c : text.toCharArray()) {
            if (c == '\'' || isQuoted != (c == '{')) {
                pattern.append('\'');
            }
            isQuoted = c == '\'' ? isQuoted : c == '{';
            pattern.append(c);
        }
        pattern.append(isQuoted ? "'" : "");
    }

    public void setFormatsByArgumentIndex(Format[] formats) {
        for (MessageElement element : elements) {
            if (element.argument < formats.length) {
                element.format = formats[element.argument];
            }
        }
    }

    public void setFormats(Format[] formats) {
        for (int i = 0; i < formats.length && i < elements.size(); i++) {
            elements.get(i).format = formats[i];
        }
    }

    public void setFormatByArgumentIndex(int argument, Format format) {
        for (MessageElement element : elements) {
            if (element.argument == argument) {
                element.format = format;
            }
        }
    }

    public void setFormat(int index, Format format) {
        if (index < 0 || index >= elements.size()) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        elements.get(index).format = format;
    }

    private int argumentCount() {
        int count = 0;
        for (MessageElement element : elements) {
            count = Math.max(count, element.argument + 1);
        }
        return count;
    }

    public Format[] getFormatsByArgumentIndex() {
        Format[] formats = new Format[argumentCount()];
        for (MessageElement element : elements) {
            formats[element.argument] = element.format;
        }
        return formats;
    }

    public Format[] getFormats() {
        Format[] formats = new Format[elements.size()];
        for (int i = 0; i < formats.length; i++) {
            formats[i] = elements.get(i).format;
        }
        return formats;
    }

    @Override
    public final StringBuffer format(Object arguments, StringBuffer out, FieldPosition field) {
        return format((Object[]) arguments, out, field);
    }

    public final StringBuffer format(Object[] arguments, StringBuffer out, FieldPosition field) {
        boolean isFound = false;
        for (MessageElement element : elements) {
            int start = out.append(element.before).length();
            if (arguments == null || element.argument >= arguments.length) {
                out.append('{').append(element.argument).append('}');
            } else {
                write(element.format, arguments[element.argument], arguments, out, field);
                if (field != null && field.wantsAttributes() && !isFound) {
                    isFound = !(field instanceof Spans);
                    if (field.getFieldAttribute() == Field.ARGUMENT) {
                        field.clear();
                    }
                    field.found(Field.ARGUMENT, element.argument, start, out.length());
                }
            }
        }
        return out.append(ending);
    }

    private void write(Format given, Object value, Object[] arguments, StringBuffer out, FieldPosition field) {
        Format format = value == null ? null : given != null ? given
                : value instanceof Number ? NumberFormat.getInstance(locale)
                : value instanceof Date ? DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale)
                        : null;
        String text = format == null ? String.valueOf(value) : format.format(value);
        boolean isMessage = format instanceof ChoiceFormat && text.indexOf('{') >= 0;
        Format used = isMessage ? new MessageFormat(text, locale) : format;
        if (field instanceof Spans && used != null) {
            ((Spans) field).addAll(used.formatToCharacterIterator(isMessage ? arguments : value), out.length());
        }
        out.append(isMessage ? used.format(arguments) : text);
    }

    public Object[] parse(String text, ParsePosition position) {
        if (text == null) {
            return new Object[0];
        }
        Object[] arguments = new Object[argumentCount()];
        int at = position.getIndex();
        for (int i = 0; i < elements.size(); i++) {
            MessageElement element = elements.get(i);
            if (!element.before.isEmpty() && !text.startsWith(element.before, at)) {
                return fail(position, at);
            }
            at += element.before.length();
            if (element.format != null) {
                ParsePosition inner = new ParsePosition(at);
                arguments[element.argument] = element.format.parseObject(text, inner);
                if (inner.getIndex() == at) {
                    return fail(position, at);
                }
                at = inner.getIndex();
                continue;
            }
            String after = i + 1 < elements.size() ? elements.get(i + 1).before : ending;
            int end = after.isEmpty() ? text.length() : text.indexOf(after, at);
            if (end < 0) {
                return fail(position, at);
            }
            String value = text.substring(at, end);
            if (!value.equals("{" + element.argument + '}')) {
                arguments[element.argument] = value;
            }
            at = end;
        }
        if (!ending.isEmpty() && !text.startsWith(ending, at)) {
            return fail(position, at);
        }
        position.setIndex(at + ending.length());
        return arguments;
    }

    private static Object[] fail(ParsePosition position, int at) {
        position.setErrorIndex(at);
        return null;
    }

    public Object[] parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object[] arguments = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("MessageFormat parse error!", position.getErrorIndex());
        }
        return arguments;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    @Override
    public Object clone() {
        MessageFormat copy = (MessageFormat) super.clone();
        copy.elements = new ArrayList<>();
        for (MessageElement element : elements) {
            copy.elements.add(element.copy());
        }
        return copy;
    }

    @Override
    public boolean equals(Object other) {
        if (other == null || other.getClass() != getClass()) {
            return false;
        }
        MessageFormat that = (MessageFormat) other;
        return ending.equals(that.ending) && Objects.equals(locale, that.locale) && elements.equals(that.elements);
    }

    @Override
    public int hashCode() {
        StringBuilder text = new StringBuilder();
        for (MessageElement element : elements) {
            text.append(element.before);
        }
        return text.append(ending).toString().hashCode();
    }

    @Override
    public String toString() {
        String name = locale == null ? "null" : "\"" + titleOf(locale) + '"';
        return "MessageFormat [locale: " + name + ", pattern: \"" + toPattern() + "\"]\n";
    }

    @Override
    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        return Spans.of(this, value);
    }

    /** A part of a message. */
    public static class Field extends Format.Field {
        public static final Field ARGUMENT = new Field("message argument field");

        protected Field(String name) {
            super(name);
        }

        @Override
        protected Object readResolve() throws InvalidObjectException {
            return resolve(Field.class, ARGUMENT);
        }
    }
}
