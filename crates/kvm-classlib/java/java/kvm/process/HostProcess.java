package java.kvm.process;

import java.io.File;
import java.kvm.Daemons;
import java.kvm.io.ProcessCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process of the host. Its start tells it from a later one with the same number. */
public final class HostProcess implements ProcessHandle {
    private static final long ANY_START = -1;
    private static final int LONGEST_PAUSE_MILLIS = 500;

    private final long id;
    private final long started;
    /** As it was when this was made. */
    private final long parentId;
    /** Null unless this VM started it. */
    private final Process child;

    HostProcess(long id, ProcessInfo info, Process child) {
        this.id = id;
        started = info == null ? ANY_START : info.numbers[ProcessCall.STARTED_MILLIS];
        parentId = info == null ? -1 : info.numbers[ProcessCall.PARENT];
        this.child = child;
    }

    public static HostProcess current() {
        long id = ProcessCall.ownId();
        if (id < 0) {
            throw new UnsupportedOperationException("This platform has no processes");
        }
        return new HostProcess(id, null, null);
    }

    /** Null if there is none. */
    public static HostProcess find(long id) {
        ProcessInfo info = ProcessInfo.of(id);
        return info == null ? null : new HostProcess(id, info, null);
    }

    public static List<HostProcess> all() {
        int[] ids = ProcessCall.list();
        if (ids == null) {
            throw new UnsupportedOperationException("kvm cannot list the processes of this platform");
        }
        List<HostProcess> all = new ArrayList<>();
        for (int id : ids) {
            Optional.ofNullable(find(id)).ifPresent(all::add);
        }
        return all;
    }

    /** Null once it has ended. */
    private ProcessInfo describe() {
        ProcessInfo info = child != null && !child.isAlive() ? null : ProcessInfo.of(id);
        return info != null && (started == ANY_START || info.numbers[ProcessCall.STARTED_MILLIS] == started) ? info
                : null;
    }

    private boolean isCurrent() {
        return id == ProcessCall.ownId();
    }

    @Override
    public long pid() {
        return id;
    }

    @Override
    public boolean isAlive() {
        return child != null ? child.isAlive() : isCurrent() || describe() != null;
    }

    @Override
    public Info info() {
        return Objects.requireNonNullElseGet(describe(), ProcessInfo::unknown);
    }

    @Override
    public Optional<ProcessHandle> parent() {
        return Optional.ofNullable(describe()).map(info -> child != null ? current()
                : find(info.numbers[ProcessCall.PARENT]));
    }

    @Override
    public Stream<ProcessHandle> children() {
        return isAlive() ? all().stream().filter(other -> other.parentId == id).map(other -> other) : Stream.empty();
    }

    @Override
    public Stream<ProcessHandle> descendants() {
        Map<Long, List<HostProcess>> byParent = all().stream().collect(Collectors.groupingBy(other -> other.parentId));
        List<ProcessHandle> found = new ArrayList<>(isAlive() ? List.of(this) : List.of());
        for (int i = 0; i < found.size(); i++) {
            found.addAll(Objects.requireNonNullElse(byParent.remove(found.get(i).pid()), List.of()));
        }
        return found.stream().skip(1);
    }

    /** The system tells only a parent of an end, so any other process is asked after again and again. */
    @Override
    public CompletableFuture<ProcessHandle> onExit() {
        if (isCurrent()) {
            throw new IllegalStateException("onExit for current process not allowed");
        }
        if (child != null) {
            return child.onExit().thenApply(ended -> this);
        }
        CompletableFuture<ProcessHandle> exit = new CompletableFuture<>();
        Daemons.start("process reaper", Thread.NORM_PRIORITY, () -> {
            for (long pause = 1; !exit.isDone() && isAlive(); pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
            }
            exit.complete(this);
        });
        return exit;
    }

    @Override
    public boolean supportsNormalTermination() {
        return File.separatorChar == '/';
    }

    private boolean end(boolean forcibly) {
        if (isCurrent()) {
            throw new IllegalStateException("destroy of current process not allowed");
        }
        return isAlive() && ProcessCall.end(id, forcibly);
    }

    @Override
    public boolean destroy() {
        return end(false);
    }

    @Override
    public boolean destroyForcibly() {
        return end(true);
    }

    @Override
    public int compareTo(ProcessHandle other) {
        return Long.compare(id, ((HostProcess) other).id);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof HostProcess) || ((HostProcess) other).id != id) {
            return false;
        }
        long otherStart = ((HostProcess) other).started;
        return started == otherStart || started == ANY_START || otherStart == ANY_START;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return Long.toString(id);
    }
}
