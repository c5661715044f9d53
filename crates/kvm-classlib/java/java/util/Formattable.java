package java.util;

/** An object that writes itself for {@code %s}. */
public interface Formattable {
    /** The flags are those of {@link FormattableFlags}. A width or precision that is not given is -1. */
    void formatTo(Formatter formatter, int flags, int width, int precision);
}
