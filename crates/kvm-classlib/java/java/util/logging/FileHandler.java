package java.util.logging;

import java.io.File;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.NoSuchFileException;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Writes records to a file, or to several in rotation. A file beside them keeps other handlers away. */
public class FileHandler extends StreamHandler {
    private static final int USUAL_MOST_LOCKS = 100;
    /** The lock files that handlers in this VM hold. */
    private static final Set<File> LOCKED = Collections.synchronizedSet(new HashSet<>());

    private final Settings settings = new Settings(getClass().getName());
    private String pattern;
    private long limit;
    private int count;
    private int unique;
    private long written;
    private File lockFile;
    private FileOutputStream lockHolder;

    public FileHandler() throws IOException {
        super(Level.ALL, XMLFormatter::new);
        start(settings.text("pattern", "%h/java%u.log"), Math.max(settings.number("limit", 0), 0),
                Math.max((int) settings.number("count", 1), 1), null);
    }

    public FileHandler(String pattern) throws IOException {
        this(pattern, 0, 1);
    }

    public FileHandler(String pattern, boolean append) throws IOException {
        this(pattern, 0, 1, append);
    }

    public FileHandler(String pattern, int limit, int count) throws IOException {
        super(Level.ALL, XMLFormatter::new);
        start(pattern, limit, count, null);
    }

    public FileHandler(String pattern, int limit, int count, boolean append) throws IOException {
        this(pattern, (long) limit, count, append);
    }

    public FileHandler(String pattern, long limit, int count, boolean append) throws IOException {
        super(Level.ALL, XMLFormatter::new);
        start(pattern, limit, count, append);
    }

    /** @param append null to follow the logging properties */
    private void start(String pattern, long limit, int count, Boolean append) throws IOException {
        if (pattern.isEmpty() || limit < 0 || count < 1) {
            throw new IllegalArgumentException();
        }
        this.pattern = pattern;
        this.limit = limit;
        this.count = count;
        long mostLocks = settings.number("maxLocks", 0);
        while (!tryLock(new File(fileOf(0) + ".lck"))) {
            if (++unique > (mostLocks > 0 ? mostLocks : USUAL_MOST_LOCKS)) {
                throw new IOException("Couldn't get lock for " + pattern + ", maxLocks: " + (unique - 1));
            }
        }
        try {
            if (append != null ? append : settings.flag("append", false)) {
                open(true);
            } else {
                rotate();
            }
        } catch (IOException failure) {
            unlock();
            throw failure;
        }
    }

    private boolean tryLock(File file) throws IOException {
        File folder = file.getAbsoluteFile().getParentFile();
        if (folder != null && !folder.exists()) {
            throw new NoSuchFileException(file.getPath());
        }
        if (!LOCKED.add(file.getAbsoluteFile())) {
            return false;
        }
        try {
            boolean isNew = !file.exists();
            lockHolder = new FileOutputStream(file, true);
            if (holds(lockHolder, isNew)) {
                lockFile = file;
            } else {
                lockHolder.close();
            }
            return lockFile != null;
        } finally {
            if (lockFile == null) {
                LOCKED.remove(file.getAbsoluteFile());
            }
        }
    }

    /** Where files cannot be locked, having made one is what counts. */
    private static boolean holds(FileOutputStream file, boolean isNew) {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException held) {
            return false;
        } catch (IOException | UnsupportedOperationException unlockable) {
            return isNew;
        }
    }

    private void unlock() throws IOException {
        File file = lockFile;
        if (file != null) {
            lockFile = null;
            LOCKED.remove(file.getAbsoluteFile());
            lockHolder.close();
            file.delete();
        }
    }

    private File fileOf(int generation) {
        StringBuilder path = new StringBuilder();
        boolean needsGeneration = count > 1;
        boolean needsUnique = unique > 0;
        for (int i = 0; i < pattern.length(); i++) {
            char code = pattern.charAt(i) == '%' && i + 1 < pattern.length() ? pattern.charAt(i + 1) : 0;
            code = Character.toLowerCase(code);
            if (code == 't' || code == 'h') {
                path.setLength(0);
                path.append(System.getProperty(code == 't' ? "java.io.tmpdir" : "user.home")).append('/');
            } else if (code == 'g' || code == 'u') {
                path.append(code == 'g' ? generation : unique);
                needsGeneration &= code != 'g';
                needsUnique &= code != 'u';
            } else {
                path.append(pattern.charAt(i));
            }
            i += "thgu%".indexOf(code) >= 0 ? 1 : 0;
        }
        return new File(path + (needsGeneration ? "." + generation : "") + (needsUnique ? "." + unique : ""));
    }

    private void rotate() throws IOException {
        finish();
        for (int generation = count - 1; generation > 0; generation--) {
            File newer = fileOf(generation - 1);
            if (newer.exists()) {
                fileOf(generation).delete();
                newer.renameTo(fileOf(generation));
            }
        }
        open(false);
    }

    private void open(boolean append) throws IOException {
        written = append ? fileOf(0).length() : 0;
        setOutputStream(new FilterOutputStream(new FileOutputStream(fileOf(0), append)) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                written += length;
            }

            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }
        });
    }

    @Override
    void published() {
        flush();
        try {
            if (limit > 0 && written >= limit) {
                rotate();
            }
        } catch (IOException failure) {
            reportError(null, failure, ErrorManager.OPEN_FAILURE);
        }
    }

    @Override
    public synchronized void close() {
        super.close();
        try {
            unlock();
        } catch (IOException failure) {
            reportError(null, failure, ErrorManager.CLOSE_FAILURE);
        }
    }
}
