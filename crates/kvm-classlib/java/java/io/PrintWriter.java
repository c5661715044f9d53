package java.io;

import java.kvm.Encoding;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values as text to a writer. It throws no IOException: {@link #checkError} tells of failures. */
public class PrintWriter extends Writer {
    /** Null once closed. */
    protected Writer out;

    private final boolean autoFlush;
    /** The stream beneath, if it is one that keeps its failures to itself. */
    private PrintStream quietStream;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, PrintStream.encodingFor(out));
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush, Encoding.of(charset));
    }

    public PrintWriter(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public PrintWriter(String path, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), encoding);
    }

    public PrintWriter(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(file, Encoding.getDefault());
    }

    public PrintWriter(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(file, Encoding.forName(encoding));
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(file, Encoding.of(charset));
    }

    private PrintWriter(File file, Encoding encoding) throws FileNotFoundException {
        this(new FileOutputStream(file), false, encoding);
    }

    private PrintWriter(OutputStream out, boolean autoFlush, Encoding encoding) {
        this(new OutputStreamWriter(out, encoding.charset()), autoFlush);
        quietStream = out instanceof PrintStream ? (PrintStream) out : null;
    }

    private Writer target() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
        return out;
    }

    @Override
    public void write(int c) {
        synchronized (lock) {
            try {
                target().write(c);
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    @Override
    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        synchronized (lock) {
            try {
                target().write(chars, offset, length);
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void write(String text, int offset, int length) {
        synchronized (lock) {
            try {
                target().write(text, offset, length);
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    @Override
    public void flush() {
        synchronized (lock) {
            try {
                target().flush();
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    @Override
    public void close() {
        synchronized (lock) {
            try {
                if (out != null) {
                    out.close();
                    out = null;
                }
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return failed || out instanceof PrintWriter && ((PrintWriter) out).checkError()
                || quietStream != null && quietStream.checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    public void println() {
        synchronized (lock) {
            try {
                target().write(System.lineSeparator());
                if (autoFlush) {
                    out.flush();
                }
            } catch (IOException e) {
                failed = true;
            }
        }
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(value);
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void print(String value) {
        write(String.valueOf(value));
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void print(char[] value) {
        write(value);
    }

    public void println(boolean value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(int value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(long value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(float value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(double value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char[] value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(String value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(Object value) {
        // toString runs outside the monitor, since it may take others.
        String text = String.valueOf(value);
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        synchronized (lock) {
            if (out == null) {
                failed = true;
                return this;
            }
            new Formatter(this, locale).format(format, arguments);
            if (autoFlush) {
                flush();
            }
        }
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintWriter append(char c) {
        write(c);
        return this;
    }
}
