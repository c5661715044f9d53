package java.io;

import java.kvm.BuiltInCharset;
import java.kvm.ConsoleStream;
import java.kvm.Encoding;
import java.kvm.StandardInput;
import java.nio.charset.Charset;
import java.util.Locale;

/** The terminal that the standard input and output are both attached to. */
public class Console implements Flushable {
    private static final int STANDARD_OUTPUT = 1;

    private final Charset charset = charsetFor(STANDARD_OUTPUT);
    private final PrintWriter writer = new PrintWriter(
            new OutputStreamWriter(new ConsoleStream(STANDARD_OUTPUT), charset), true) {
        @Override
        public void close() {}
    };
    private final BufferedReader reader =
            new BufferedReader(new InputStreamReader(new StandardInput(), charsetFor(Encoding.STANDARD_INPUT))) {
                @Override
                public void close() {}
            };
    /** Turns the echo back on if the VM ends while a password is typed. */
    private Thread restorer;

    protected Console() {}

    private static native boolean setEcho(boolean isOn);

    private static Charset charsetFor(int purpose) {
        return BuiltInCharset.ofKind(Encoding.forPurpose(purpose).kind);
    }

    public PrintWriter writer() {
        return writer;
    }

    public Reader reader() {
        return reader;
    }

    public Charset charset() {
        return charset;
    }

    public boolean isTerminal() {
        return true;
    }

    public void flush() {
        writer.flush();
    }

    public Console format(String format, Object... arguments) {
        return format(Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    public Console format(Locale locale, String format, Object... arguments) {
        writer.format(locale, format, arguments).flush();
        return this;
    }

    public Console printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public Console printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public String readLine() {
        return readLine("");
    }

    public String readLine(String prompt, Object... arguments) {
        return readLine(Locale.getDefault(Locale.Category.FORMAT), prompt, arguments);
    }

    public char[] readPassword() {
        return readPassword("");
    }

    public char[] readPassword(String prompt, Object... arguments) {
        return readPassword(Locale.getDefault(Locale.Category.FORMAT), prompt, arguments);
    }

    public synchronized String readLine(Locale locale, String prompt, Object... arguments) {
        format(locale, prompt, arguments);
        try {
            return reader.readLine();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }

    public synchronized char[] readPassword(Locale locale, String prompt, Object... arguments) {
        if (restorer == null) {
            Runtime.getRuntime().addShutdownHook(restorer = new Thread(() -> setEcho(true), "Console"));
        }
        if (!setEcho(false)) {
            throw new IOError(new IOException("kvm cannot hide what is typed at this terminal"));
        }
        try {
            String line = readLine(locale, prompt, arguments);
            return line == null ? null : line.toCharArray();
        } finally {
            setEcho(true);
            writer.println();
        }
    }
}
