package java.kvm.files;

import java.io.IOException;
import java.kvm.io.FileCall;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.Watchable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Finds changes by comparing listings, on the thread that asks for them. It costs nothing while no one asks. */
final class PollingWatcher implements WatchService {
    private static final long SHORTEST_PAUSE_NANOS = 100_000_000;
    /** A wait rests this many times as long as it has just looked. */
    private static final int REST_RATIO = 20;
    private static final int MOST_EVENTS = 512;

    private final Map<Path, Key> keys = new LinkedHashMap<>();
    private final ArrayDeque<Key> signalled = new ArrayDeque<>();
    private boolean isClosed;

    private void checkOpen() {
        if (isClosed) {
            throw new ClosedWatchServiceException();
        }
    }

    synchronized WatchKey register(HostPath directory, WatchEvent.Kind<?>[] events, WatchEvent.Modifier[] modifiers)
            throws IOException {
        checkOpen();
        Set<WatchEvent.Kind<?>> kinds = new HashSet<>();
        for (WatchEvent.Kind<?> kind : events) {
            if (Objects.requireNonNull(kind).getClass() != StandardWatchEventKinds.OVERFLOW.getClass()) {
                throw new UnsupportedOperationException(kind.name());
            }
            kinds.add(kind);
        }
        if (modifiers.length > 0) {
            throw new UnsupportedOperationException("Modifier not supported");
        }
        kinds.remove(StandardWatchEventKinds.OVERFLOW);
        if (kinds.isEmpty()) {
            throw new IllegalArgumentException("No events to register");
        }
        Path real = directory.toRealPath();
        if (!keys.containsKey(real)) {
            keys.put(real, new Key(directory, real));
        }
        keys.get(real).kinds = kinds;
        return keys.get(real);
    }

    @Override
    public synchronized WatchKey poll() {
        checkOpen();
        if (signalled.isEmpty()) {
            new ArrayList<>(keys.values()).forEach(Key::compare);
        }
        return signalled.poll();
    }

    @Override
    public synchronized WatchKey poll(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            long before = System.nanoTime();
            WatchKey key = poll();
            long now = System.nanoTime();
            long left = unit.toNanos(Math.max(timeout, 0)) - (now - start);
            if (key != null || left <= 0) {
                return key;
            }
            TimeUnit.NANOSECONDS.timedWait(this,
                    Math.min(left, Math.max(SHORTEST_PAUSE_NANOS, REST_RATIO * (now - before))));
        }
    }

    @Override
    public WatchKey take() throws InterruptedException {
        return poll(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        keys.clear();
        notifyAll();
    }

    private final class Key implements WatchKey {
        private final Path directory;
        private final Path real;
        private Set<WatchEvent.Kind<?>> kinds;
        /** For each name, what changes when its file does. */
        private Map<Path, List<Long>> seen;
        private List<WatchEvent<?>> events = new ArrayList<>();
        private boolean isSignalled;

        Key(Path directory, Path real) throws IOException {
            this.directory = directory;
            this.real = real;
            seen = look();
        }

        private Map<Path, List<Long>> look() throws IOException {
            Map<Path, List<Long>> found = new LinkedHashMap<>();
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
                for (Path entry : entries) {
                    long[] file = new FileCall(entry.toString()).knownDetails(false);
                    if (file != null) {
                        // A change inside a subdirectory is not one of this directory.
                        found.put(entry.getFileName(), file[FileCall.KIND] == FileCall.DIRECTORY
                                ? List.of(file[FileCall.MODE])
                                : List.of(file[FileCall.LENGTH], file[FileCall.CHANGED], file[FileCall.CHANGED + 1]));
                    }
                }
            }
            return found;
        }

        void compare() {
            Map<Path, List<Long>> now;
            try {
                now = look();
            } catch (IOException | DirectoryIteratorException gone) {
                now = Map.of();
                cancel();
                signal();
            }
            for (Path name : seen.keySet()) {
                if (!now.containsKey(name)) {
                    report(StandardWatchEventKinds.ENTRY_DELETE, name);
                }
            }
            now.forEach((name, state) -> {
                List<Long> old = seen.get(name);
                if (old == null) {
                    report(StandardWatchEventKinds.ENTRY_CREATE, name);
                }
                // A new file that is not empty has been written too.
                if (old == null ? state.size() > 1 && state.get(0) > 0 : !old.equals(state)) {
                    report(StandardWatchEventKinds.ENTRY_MODIFY, name);
                }
            });
            seen = now;
        }

        private void report(WatchEvent.Kind<Path> kind, Path name) {
            if (kinds.contains(kind) && events.size() <= MOST_EVENTS) {
                events.add(events.size() < MOST_EVENTS ? new Event<>(kind, name)
                        : new Event<>(StandardWatchEventKinds.OVERFLOW, null));
                signal();
            }
        }

        private void signal() {
            if (!isSignalled) {
                isSignalled = true;
                signalled.add(this);
            }
        }

        @Override
        public boolean isValid() {
            synchronized (PollingWatcher.this) {
                return keys.get(real) == this;
            }
        }

        @Override
        public List<WatchEvent<?>> pollEvents() {
            synchronized (PollingWatcher.this) {
                if (events.isEmpty() && isValid()) {
                    compare();
                }
                List<WatchEvent<?>> taken = events;
                events = new ArrayList<>();
                return taken;
            }
        }

        @Override
        public boolean reset() {
            synchronized (PollingWatcher.this) {
                isSignalled = false;
                if (isValid() && !events.isEmpty()) {
                    signal();
                }
                return isValid();
            }
        }

        @Override
        public void cancel() {
            synchronized (PollingWatcher.this) {
                keys.remove(real, this);
            }
        }

        @Override
        public Watchable watchable() {
            return directory;
        }
    }

    private static final class Event<T> implements WatchEvent<T> {
        private final Kind<T> kind;
        private final T context;

        Event(Kind<T> kind, T context) {
            this.kind = kind;
            this.context = context;
        }

        @Override
        public Kind<T> kind() {
            return kind;
        }

        @Override
        public int count() {
            return 1;
        }

        @Override
        public T context() {
            return context;
        }
    }
}
