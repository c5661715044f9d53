package java.util.logging;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Supplier;

/** Sends records somewhere. */
public abstract class Handler {
    private Level level = Level.ALL;
    private Filter filter;
    private Formatter formatter;
    private String encoding;
    private ErrorManager errorManager = new ErrorManager();

    protected Handler() {}

    /** Applies the logging properties of the handler's class. */
    final void configure(Level usualLevel, Supplier<Formatter> usualFormatter, Formatter given) {
        Settings settings = new Settings(getClass().getName());
        setLevel(settings.level("level", usualLevel));
        setFilter(settings.instance("filter", Filter.class, () -> null));
        setFormatter(given != null ? given : settings.instance("formatter", Formatter.class, usualFormatter));
        try {
            setEncoding(settings.text("encoding", null));
        } catch (UnsupportedEncodingException unknown) {
            encoding = null;
        }
    }

    public abstract void publish(LogRecord record);

    public abstract void flush();

    public abstract void close();

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = Objects.requireNonNull(level);
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
    }

    public Formatter getFormatter() {
        return formatter;
    }

    public void setFormatter(Formatter formatter) {
        this.formatter = Objects.requireNonNull(formatter);
    }

    public ErrorManager getErrorManager() {
        return errorManager;
    }

    public void setErrorManager(ErrorManager errorManager) {
        this.errorManager = Objects.requireNonNull(errorManager);
    }

    public String getEncoding() {
        return encoding;
    }

    public void setEncoding(String encoding) throws UnsupportedEncodingException {
        if (encoding != null && Charset.forName(encoding, null) == null) {
            throw new UnsupportedEncodingException(encoding);
        }
        this.encoding = encoding;
    }

    protected void reportError(String message, Exception cause, int code) {
        try {
            errorManager.error(message, cause, code);
        } catch (Exception another) {
            System.err.println("Handler.reportError caught:");
            another.printStackTrace();
        }
    }

    public boolean isLoggable(LogRecord record) {
        int threshold = getLevel().intValue();
        if (record == null || record.getLevel().intValue() < threshold || threshold == Level.OFF.intValue()) {
            return false;
        }
        Filter current = getFilter();
        return current == null || current.isLoggable(record);
    }
}
