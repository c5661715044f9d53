package java.text;

import java.io.Serializable;
import java.util.Locale;

/** Turns objects into text for people, and back. */
public abstract class Format implements Serializable, Cloneable {
    protected Format() {}

    public final String format(Object value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(Object value, StringBuffer out, FieldPosition field);

    public abstract Object parseObject(String text, ParsePosition position);

    public Object parseObject(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object value = parseObject(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Format.parseObject(String) failed", position.getErrorIndex());
        }
        return value;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        return new AttributedString(format(value)).getIterator();
    }

    /** A locale's name for {@code toString}, which must work in a build without the data too. */
    static String titleOf(Locale locale) {
        try {
            return locale.getDisplayName();
        } catch (UnsupportedOperationException lacking) {
            return locale.toString();
        }
    }

    /** A kind of part of what a format writes. */
    public static class Field extends AttributedCharacterIterator.Attribute {
        protected Field(String name) {
            super(name);
        }
    }
}
