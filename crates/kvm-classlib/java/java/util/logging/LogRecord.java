package java.util.logging;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.atomic.AtomicLong;

/** One message, with all that is known about it. */
public class LogRecord implements Serializable {
    private static final long serialVersionUID = 5372048053134512534L;
    private static final int NANOS_PER_MILLI = 1_000_000;
    private static final AtomicLong SEQUENCE = new AtomicLong();

    // The fields are the serial form.
    private Level level;
    private String message;
    private String loggerName;
    private String resourceBundleName;
    private String sourceClassName;
    private String sourceMethodName;
    private Throwable thrown;
    private long sequenceNumber = SEQUENCE.getAndIncrement();
    private long millis = System.currentTimeMillis();
    private int nanoAdjustment;
    private long longThreadID = Thread.currentThread().threadId();
    private int threadID = shortId(longThreadID);

    private transient Object[] parameters;
    private transient ResourceBundle resourceBundle;
    /** Whether the source is still to be found on the stack, when it is first asked for. */
    private transient boolean isSourceUnknown = true;

    public LogRecord(Level level, String message) {
        this.level = Objects.requireNonNull(level);
        this.message = message;
    }

    private static int shortId(long id) {
        return id >= 0 && id <= Integer.MAX_VALUE ? (int) id : Long.hashCode(id) | Integer.MIN_VALUE;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = Objects.requireNonNull(level);
    }

    public String getMessage() {
        return message;
    }

    public void setMessage(String message) {
        this.message = message;
    }

    public String getLoggerName() {
        return loggerName;
    }

    public void setLoggerName(String loggerName) {
        this.loggerName = loggerName;
    }

    public ResourceBundle getResourceBundle() {
        return resourceBundle;
    }

    public void setResourceBundle(ResourceBundle resourceBundle) {
        this.resourceBundle = resourceBundle;
    }

    public String getResourceBundleName() {
        return resourceBundleName;
    }

    public void setResourceBundleName(String resourceBundleName) {
        this.resourceBundleName = resourceBundleName;
    }

    public Object[] getParameters() {
        return parameters;
    }

    public void setParameters(Object[] parameters) {
        this.parameters = parameters;
    }

    public Throwable getThrown() {
        return thrown;
    }

    public void setThrown(Throwable thrown) {
        this.thrown = thrown;
    }

    public long getSequenceNumber() {
        return sequenceNumber;
    }

    public void setSequenceNumber(long sequenceNumber) {
        this.sequenceNumber = sequenceNumber;
    }

    public String getSourceClassName() {
        findSource();
        return sourceClassName;
    }

    public void setSourceClassName(String name) {
        sourceClassName = name;
        isSourceUnknown = false;
    }

    public String getSourceMethodName() {
        findSource();
        return sourceMethodName;
    }

    public void setSourceMethodName(String name) {
        sourceMethodName = name;
        isSourceUnknown = false;
    }

    /** The source is the first of the program's frames under a logger's. */
    private void findSource() {
        if (!isSourceUnknown) {
            return;
        }
        isSourceUnknown = false;
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames -> frames
                .dropWhile(frame -> frame.getDeclaringClass() != Logger.class)
                .filter(frame -> !System.Logger.class.isAssignableFrom(frame.getDeclaringClass())
                        && !frame.getClassName().startsWith("java.util.logging."))
                .findFirst()).ifPresent(frame -> {
                    sourceClassName = frame.getClassName();
                    sourceMethodName = frame.getMethodName();
                });
    }

    @Deprecated
    public int getThreadID() {
        return threadID;
    }

    @Deprecated
    public void setThreadID(int id) {
        longThreadID = threadID = id;
    }

    public long getLongThreadID() {
        return longThreadID;
    }

    public LogRecord setLongThreadID(long id) {
        longThreadID = id;
        threadID = shortId(id);
        return this;
    }

    public long getMillis() {
        return millis;
    }

    @Deprecated
    public void setMillis(long millis) {
        this.millis = millis;
        nanoAdjustment = 0;
    }

    public Instant getInstant() {
        return Instant.ofEpochMilli(millis).plusNanos(nanoAdjustment);
    }

    public void setInstant(Instant instant) {
        millis = instant.toEpochMilli();
        nanoAdjustment = instant.getNano() % NANOS_PER_MILLI;
    }

    /** After the fields come the version, 1.0, and the parameters as text. */
    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeByte(1);
        out.writeByte(0);
        out.writeInt(parameters == null ? -1 : parameters.length);
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            out.writeObject(Objects.toString(parameters[i], null));
        }
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        byte major = in.readByte();
        byte minor = in.readByte();
        if (major != 1) {
            throw new IOException("LogRecord: bad version: " + major + "." + minor);
        }
        if (threadID != shortId(longThreadID)) {
            longThreadID = threadID;
        }
        int count = in.readInt();
        if (count < -1) {
            throw new NegativeArraySizeException();
        }
        List<Object> texts = new ArrayList<>();
        while (texts.size() < count) {
            texts.add(in.readObject());
        }
        parameters = count < 0 ? null : texts.toArray();
        try {
            resourceBundle = resourceBundleName == null ? null
                    : ResourceBundle.getBundle(resourceBundleName, Locale.getDefault(),
                    ClassLoader.getSystemClassLoader());
        } catch (MissingResourceException absent) {
            resourceBundle = null;
        }
    }
}
