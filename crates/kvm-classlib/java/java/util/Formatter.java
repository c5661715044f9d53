package java.util;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Formats values in the manner of printf. */
public final class Formatter implements Closeable, Flushable {
    /** Null once closed. */
    private Appendable out;
    private final Locale locale;
    private IOException lastFailure;

    public Formatter() {
        this((Appendable) null);
    }

    public Formatter(Locale locale) {
        this((Appendable) null, locale);
    }

    public Formatter(PrintStream out) {
        this((Appendable) Objects.requireNonNull(out));
    }

    public Formatter(Appendable out) {
        this(out, Locale.forFormats());
    }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Formatter(String file) throws FileNotFoundException {
        this(new File(file));
    }

    public Formatter(String file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(file), charset);
    }

    public Formatter(String file, String charset, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(file), charset, locale);
    }

    public Formatter(String file, Charset charset, Locale locale) throws IOException {
        this(new File(file), charset, locale);
    }

    public Formatter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public Formatter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(file, charset, Locale.forFormats());
    }

    public Formatter(File file, String charset, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(charsetOf(charset), locale, file);
    }

    public Formatter(File file, Charset charset, Locale locale) throws IOException {
        this(Objects.requireNonNull(charset, "charset"), locale, file);
    }

    /** The charset comes first, so that a bad one leaves the file as it was. */
    private Formatter(Charset charset, Locale locale, File file) throws FileNotFoundException {
        this(new FileOutputStream(file), charset, locale);
    }

    public Formatter(OutputStream out) {
        this(out, Charset.defaultCharset(), Locale.forFormats());
    }

    public Formatter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, charset, Locale.forFormats());
    }

    public Formatter(OutputStream out, String charset, Locale locale) throws UnsupportedEncodingException {
        this(out, charsetOf(charset), locale);
    }

    public Formatter(OutputStream out, Charset charset, Locale locale) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), locale);
    }

    private static Charset charsetOf(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(Objects.requireNonNull(name, "charsetName"));
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }

    public Appendable out() {
        if (out == null) {
            throw new FormatterClosedException();
        }
        return out;
    }

    public Locale locale() {
        out();
        return locale;
    }

    public IOException ioException() {
        return lastFailure;
    }

    public Formatter format(String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        out();
        int ordinary = 0;
        int previous = -1;
        int textStart = 0;
        // The whole format is checked before anything is written.
        for (FormatSpecifier next = FormatSpecifier.parseAll(format); next != null; next = next.following) {
            appendText(format, textStart, next.start);
            textStart = next.end;
            Object argument = null;
            if (next.takesArgument()) {
                if (!next.has(FormatSpecifier.PREVIOUS)) {
                    previous = next.index > 0 ? next.index - 1 : ordinary++;
                }
                if (previous < 0 || arguments != null && previous >= arguments.length) {
                    throw new MissingFormatArgumentException(next.toString());
                }
                argument = arguments == null ? null : arguments[previous];
            }
            if (next.conversion == 's' && argument instanceof Formattable) {
                Formatter target = locale == this.locale ? this : new Formatter(out, locale);
                ((Formattable) argument).formatTo(target, next.flags, next.width, next.precision);
            } else {
                append(next.format(argument, locale));
            }
        }
        appendText(format, textStart, format.length());
        return this;
    }

    private void appendText(String format, int start, int end) {
        if (start < end) {
            append(format.substring(start, end));
        }
    }

    private void append(String text) {
        try {
            out.append(text);
        } catch (IOException e) {
            lastFailure = e;
        }
    }

    @Override
    public void flush() {
        try {
            if (out() instanceof Flushable) {
                ((Flushable) out).flush();
            }
        } catch (IOException e) {
            lastFailure = e;
        }
    }

    @Override
    public void close() {
        try {
            if (out instanceof Closeable) {
                ((Closeable) out).close();
            }
        } catch (IOException e) {
            lastFailure = e;
        } finally {
            out = null;
        }
    }

    @Override
    public String toString() {
        return out().toString();
    }

    /** The ways to write a {@code BigDecimal}. */
    public enum BigDecimalLayoutForm {
        SCIENTIFIC, DECIMAL_FLOAT
    }
}
