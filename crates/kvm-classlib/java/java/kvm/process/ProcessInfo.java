package java.kvm.process;

import java.kvm.io.ProcessCall;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.StringJoiner;

/** What the platform said of a process. */
final class ProcessInfo implements ProcessHandle.Info {
    final long[] numbers;
    /** The user, the program, the name that it was started by, and its arguments. */
    private final String[] items;

    private ProcessInfo(long[] numbers, String text) {
        this.numbers = numbers;
        String[] ended = text.split("\0", -1);
        items = Arrays.copyOf(ended, ended.length - 1);
    }

    static ProcessInfo unknown() {
        return new ProcessInfo(new long[] {-1, -1, -1}, "\0\0");
    }

    /** Null if there is no such process. */
    static ProcessInfo of(long id) {
        ProcessCall call = new ProcessCall();
        return call.describe(id, call.numbers) ? new ProcessInfo(call.numbers, call.text) : null;
    }

    private Optional<String> item(int index) {
        return Optional.of(items[index]).filter(item -> !item.isEmpty());
    }

    private Optional<Long> number(int index) {
        return Optional.of(numbers[index]).filter(number -> number >= 0);
    }

    @Override
    public Optional<String> user() {
        return item(0);
    }

    @Override
    public Optional<String> command() {
        return item(1);
    }

    @Override
    public Optional<String[]> arguments() {
        return items.length > 3 ? Optional.of(Arrays.copyOfRange(items, 3, items.length)) : Optional.empty();
    }

    @Override
    public Optional<String> commandLine() {
        return items.length < 3 ? Optional.empty()
                : Optional.of(command().orElse(items[2])
                + arguments().map(words -> " " + String.join(" ", words)).orElse(""));
    }

    @Override
    public Optional<Instant> startInstant() {
        return number(ProcessCall.STARTED_MILLIS).map(Instant::ofEpochMilli);
    }

    @Override
    public Optional<Duration> totalCpuDuration() {
        return number(ProcessCall.PROCESSOR_NANOS).map(Duration::ofNanos);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        user().ifPresent(user -> text.add("user: " + user()));
        command().ifPresent(command -> text.add("cmd: " + command));
        arguments().ifPresent(words -> text.add("args: " + Arrays.toString(words)));
        startInstant().ifPresent(start -> text.add("startTime: " + startInstant()));
        totalCpuDuration().ifPresent(time -> text.add("totalTime: " + totalCpuDuration()));
        return text.toString();
    }
}
