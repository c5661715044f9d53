package java.lang;

import java.kvm.process.HostProcess;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Any process of the host. */
public interface ProcessHandle extends Comparable<ProcessHandle> {
    /** What was known of a process at one moment. */
    interface Info {
        Optional<String> command();

        Optional<String> commandLine();

        Optional<String[]> arguments();

        Optional<Instant> startInstant();

        Optional<Duration> totalCpuDuration();

        Optional<String> user();
    }

    static Optional<ProcessHandle> of(long pid) {
        return Optional.ofNullable(HostProcess.find(pid));
    }

    static ProcessHandle current() {
        return HostProcess.current();
    }

    static Stream<ProcessHandle> allProcesses() {
        return HostProcess.all().stream().map(process -> process);
    }

    long pid();

    Optional<ProcessHandle> parent();

    Stream<ProcessHandle> children();

    Stream<ProcessHandle> descendants();

    Info info();

    CompletableFuture<ProcessHandle> onExit();

    boolean supportsNormalTermination();

    boolean destroy();

    boolean destroyForcibly();

    boolean isAlive();

    @Override
    int hashCode();

    @Override
    boolean equals(Object other);

    @Override
    int compareTo(ProcessHandle other);
}
