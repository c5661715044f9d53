package java.io;

import java.kvm.ConsoleStream;
import java.kvm.Encoder;
import java.kvm.Encoding;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values as text to a byte stream. It throws no IOException: {@link #checkError} tells of failures. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final Encoding encoding;
    private Encoder encoder;
    private final boolean autoFlush;
    /** The console that takes this stream's text directly, with no allocation, or 0. */
    private int console;
    private boolean failed;
    private boolean closing;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, encodingFor(out));
    }

    public PrintStream(OutputStream out, boolean autoFlush, String encoding) throws UnsupportedEncodingException {
        this(out, autoFlush, Encoding.forName(encoding));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush, Encoding.of(charset));
        encoder = encoding.newEncoder();
    }

    public PrintStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public PrintStream(String path, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), encoding);
    }

    public PrintStream(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(file, Encoding.getDefault());
    }

    public PrintStream(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(file, Encoding.forName(encoding));
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(file, Encoding.of(charset));
        encoder = encoding.newEncoder();
    }

    private PrintStream(File file, Encoding encoding) throws FileNotFoundException {
        this(new FileOutputStream(file), false, encoding);
    }

    private PrintStream(OutputStream out, boolean autoFlush, Encoding encoding) {
        super(out);
        if (out == null) {
            throw new NullPointerException("Null output stream");
        }
        this.autoFlush = autoFlush;
        this.encoding = encoding;
        encoder = new Encoder(encoding);
        if (out instanceof ConsoleStream && encoding.kind == Encoding.UTF_8) {
            console = ((ConsoleStream) out).fd;
        }
    }

    /** The encoding of text that is printed to a stream, when the program names none. */
    static Encoding encodingFor(OutputStream out) {
        if (out instanceof ConsoleStream) {
            return Encoding.forPurpose(((ConsoleStream) out).fd);
        }
        return out instanceof PrintStream ? ((PrintStream) out).encoding : Encoding.getDefault();
    }

    public Charset charset() {
        return encoding.charset();
    }

    private OutputStream target() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
        return out;
    }

    @Override
    public synchronized void write(int b) {
        try {
            target().write(b);
            if (autoFlush && b == '\n') {
                out.flush();
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            target().write(bytes, offset, length);
            if (autoFlush) {
                out.flush();
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public synchronized void flush() {
        try {
            target().flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        console = 0;
        writeEncoded(new char[0], true);
        flush();
        try {
            target().close();
        } catch (IOException e) {
            failed = true;
        }
        out = null;
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return failed || out instanceof PrintStream && ((PrintStream) out).checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    /** The caller holds the monitor. */
    private void writeText(String text) {
        if (console == 0 || !ConsoleStream.writeText(console, text)) {
            // From here on the encoder may hold half a surrogate pair, so all text must pass through it.
            console = 0;
            writeEncoded(text.toCharArray(), false);
        }
    }

    private void writeEncoded(char[] chars, boolean last) {
        byte[] bytes = encoder.encode(chars, chars.length, last);
        if (bytes.length > 0) {
            write(bytes, 0, bytes.length);
        }
    }

    public synchronized void print(String text) {
        writeText(text == null ? "null" : text);
    }

    public synchronized void print(boolean value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(char value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(int value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(long value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(float value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(double value) {
        writeText(String.valueOf(value));
    }

    public synchronized void print(char[] value) {
        writeText(String.valueOf(value));
    }

    public void print(Object value) {
        String text = String.valueOf(value);
        synchronized (this) {
            writeText(text);
        }
    }

    public synchronized void println() {
        writeText(System.lineSeparator());
    }

    public synchronized void println(String value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(boolean value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(char value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(int value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(long value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(float value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(double value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public synchronized void println(char[] value) {
        print(value);
        writeText(System.lineSeparator());
    }

    public void println(Object value) {
        // toString runs outside the monitor, since it may take others.
        String text = String.valueOf(value);
        synchronized (this) {
            print(text);
            writeText(System.lineSeparator());
        }
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        return format(new Formatter(this), format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return format(new Formatter(this, locale), format, arguments);
    }

    private synchronized PrintStream format(Formatter formatter, String format, Object[] arguments) {
        if (out == null) {
            failed = true;
        } else {
            formatter.format(format, arguments);
        }
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintStream append(char c) {
        print(c);
        return this;
    }
}
