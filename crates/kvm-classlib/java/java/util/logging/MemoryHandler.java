package java.util.logging;

import java.util.ArrayDeque;
import java.util.Objects;

/** Keeps the latest records, and passes them on when a serious one comes. */
public class MemoryHandler extends Handler {
    private static final int USUAL_SIZE = 1000;

    private final ArrayDeque<LogRecord> records = new ArrayDeque<>();
    private final Handler target;
    private final int size;
    private Level pushLevel;

    public MemoryHandler() {
        configure(Level.ALL, SimpleFormatter::new, null);
        Settings settings = new Settings(getClass().getName());
        pushLevel = settings.level("push", Level.SEVERE);
        int wanted = (int) settings.number("size", 0);
        size = wanted > 0 ? wanted : USUAL_SIZE;
        String name = settings.text("target", null);
        if (name == null) {
            throw new RuntimeException("The handler " + getClass().getName() + " does not specify a target");
        }
        try {
            target = (Handler) Settings.create(name);
        } catch (ReflectiveOperationException failure) {
            throw new RuntimeException("MemoryHandler can't load handler target \"" + name + "\"", failure);
        }
    }

    public MemoryHandler(Handler target, int size, Level pushLevel) {
        configure(Level.ALL, SimpleFormatter::new, null);
        this.target = Objects.requireNonNull(target);
        this.pushLevel = Objects.requireNonNull(pushLevel);
        this.size = size;
        if (size <= 0) {
            throw new IllegalArgumentException();
        }
    }

    @Override
    public synchronized void publish(LogRecord record) {
        if (!isLoggable(record)) {
            return;
        }
        if (records.size() == size) {
            records.remove();
        }
        records.add(record);
        if (record.getLevel().intValue() >= pushLevel.intValue()) {
            push();
        }
    }

    public synchronized void push() {
        while (!records.isEmpty()) {
            target.publish(records.remove());
        }
    }

    @Override
    public void flush() {
        target.flush();
    }

    @Override
    public void close() {
        target.close();
        setLevel(Level.OFF);
    }

    public Level getPushLevel() {
        return pushLevel;
    }

    public void setPushLevel(Level pushLevel) {
        this.pushLevel = Objects.requireNonNull(pushLevel);
    }
}
