package java.util.logging;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Supplier;

/** Writes records to a stream, between the formatter's head and tail. */
public class StreamHandler extends Handler {
    private OutputStream stream;
    private Writer writer;
    private boolean hasHead;

    public StreamHandler() {
        this(Level.INFO, SimpleFormatter::new);
    }

    public StreamHandler(OutputStream out, Formatter formatter) {
        configure(Level.INFO, null, Objects.requireNonNull(formatter));
        setOutputStream(out);
    }

    StreamHandler(Level usualLevel, Supplier<Formatter> usualFormatter) {
        configure(usualLevel, usualFormatter, null);
    }

    protected synchronized void setOutputStream(OutputStream out) {
        Objects.requireNonNull(out);
        finish();
        stream = out;
        hasHead = false;
        openWriter();
    }

    private void openWriter() {
        writer = new OutputStreamWriter(
                stream, getEncoding() == null ? Charset.defaultCharset() : Charset.forName(getEncoding()));
    }

    @Override
    public synchronized void setEncoding(String encoding) throws UnsupportedEncodingException {
        super.setEncoding(encoding);
        if (stream != null) {
            flush();
            openWriter();
        }
    }

    /** The record is formatted outside the lock, since its parameters may take locks of their own. */
    @Override
    public void publish(LogRecord record) {
        if (!isLoggable(record)) {
            return;
        }
        int stage = ErrorManager.FORMAT_FAILURE;
        try {
            String text = getFormatter().format(record);
            stage = ErrorManager.WRITE_FAILURE;
            synchronized (this) {
                if (writer != null) {
                    write(text);
                    published();
                }
            }
        } catch (Exception failure) {
            reportError(null, failure, stage);
        }
    }

    /** Runs under the lock, after each record. */
    void published() {}

    private void write(String text) throws IOException {
        if (!hasHead) {
            writer.write(getFormatter().getHead(this));
            hasHead = true;
        }
        writer.write(text);
    }

    @Override
    public boolean isLoggable(LogRecord record) {
        return writer != null && super.isLoggable(record);
    }

    @Override
    public synchronized void flush() {
        try {
            if (writer != null) {
                writer.flush();
            }
        } catch (Exception failure) {
            reportError(null, failure, ErrorManager.FLUSH_FAILURE);
        }
    }

    @Override
    public synchronized void close() {
        finish();
    }

    final void finish() {
        try {
            if (writer != null) {
                write(getFormatter().getTail(this));
                writer.flush();
                writer.close();
            }
        } catch (Exception failure) {
            reportError(null, failure, ErrorManager.CLOSE_FAILURE);
        }
        writer = null;
        stream = null;
    }
}
