package java.util.logging;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The loggers that have names. Each has for its parent the nearest whose name begins its own. None is kept alive. */
final class LoggerTree {
    private final TreeMap<String, Entry> entries = new TreeMap<>();
    private final ReferenceQueue<Logger> collected = new ReferenceQueue<>();

    synchronized Logger find(String name) {
        Entry entry = entries.get(name);
        return entry == null ? null : entry.get();
    }

    synchronized List<String> names() {
        dropCollected();
        return new ArrayList<>(entries.keySet());
    }

    /** Gives false if the name is taken. */
    synchronized boolean add(Logger logger) {
        dropCollected();
        String name = logger.getName();
        if (find(name) != null) {
            return false;
        }
        entries.put(name, new Entry(logger, collected));
        Logger parent = nearestAbove(name);
        if (parent != null) {
            logger.attachTo(parent);
        }
        // A slash is the character after the dot.
        for (Entry entry : entries.subMap(name + ".", name + "/").values()) {
            Logger below = entry.get();
            if (below != null && nearestAbove(entry.name) == logger) {
                below.attachTo(logger);
            }
        }
        return true;
    }

    private Logger nearestAbove(String name) {
        Logger found = null;
        for (String above = name; found == null && !above.isEmpty();) {
            found = find(above = parentOf(above));
        }
        return found;
    }

    static String parentOf(String name) {
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    private void dropCollected() {
        for (Object entry; (entry = collected.poll()) != null;) {
            entries.remove(((Entry) entry).name, entry);
        }
    }

    private static final class Entry extends WeakReference<Logger> {
        final String name;

        Entry(Logger logger, ReferenceQueue<Logger> queue) {
            super(logger, queue);
            name = logger.getName();
        }
    }
}
