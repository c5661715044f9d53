package java.lang;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.kvm.Daemons;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that this one has started. */
public abstract class Process {
    private static final int LONGEST_PAUSE_MILLIS = 100;

    /** The writer and the readers of the three streams, and their charsets. */
    private final Object[] texts = new Object[3];
    private final Charset[] charsets = new Charset[3];

    public Process() {}

    public abstract OutputStream getOutputStream();

    public abstract InputStream getInputStream();

    public abstract InputStream getErrorStream();

    public abstract int waitFor() throws InterruptedException;

    public abstract int exitValue();

    public abstract void destroy();

    private static Charset nativeCharset() {
        return Charset.forName(System.getProperty("native.encoding", "UTF-8"), Charset.defaultCharset());
    }

    private Object text(int stream, Charset charset) {
        Objects.requireNonNull(charset, "charset");
        synchronized (texts) {
            if (texts[stream] == null) {
                charsets[stream] = charset;
                texts[stream] = stream == 0 ? new BufferedWriter(new OutputStreamWriter(getOutputStream(), charset))
                        : new BufferedReader(new InputStreamReader(stream == 1 ? getInputStream()
                        : getErrorStream(), charset));
            } else if (!charset.equals(charsets[stream])) {
                throw new IllegalStateException(
                        (stream == 0 ? "BufferedWriter" : "BufferedReader") + " was created with charset: "
                        + charsets[stream]);
            }
            return texts[stream];
        }
    }

    public final BufferedWriter outputWriter() {
        return outputWriter(nativeCharset());
    }

    public final BufferedWriter outputWriter(Charset charset) {
        return (BufferedWriter) text(0, charset);
    }

    public final BufferedReader inputReader() {
        return inputReader(nativeCharset());
    }

    public final BufferedReader inputReader(Charset charset) {
        return (BufferedReader) text(1, charset);
    }

    public final BufferedReader errorReader() {
        return errorReader(nativeCharset());
    }

    public final BufferedReader errorReader(Charset charset) {
        return (BufferedReader) text(2, charset);
    }

    public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = Objects.requireNonNull(unit, "unit").toNanos(Math.max(timeout, 0));
        for (long start = System.nanoTime(); !hasExitValue();) {
            long left = nanos - (System.nanoTime() - start);
            if (left <= 0) {
                return false;
            }
            Thread.sleep(Math.min(TimeUnit.NANOSECONDS.toMillis(left) + 1, LONGEST_PAUSE_MILLIS));
        }
        return true;
    }

    public boolean waitFor(Duration duration) throws InterruptedException {
        return waitFor(TimeUnit.NANOSECONDS.convert(Objects.requireNonNull(duration, "duration")),
                TimeUnit.NANOSECONDS);
    }

    private boolean hasExitValue() {
        try {
            exitValue();
            return true;
        } catch (IllegalThreadStateException stillRunning) {
            return false;
        }
    }

    public boolean isAlive() {
        return !hasExitValue();
    }

    public Process destroyForcibly() {
        destroy();
        return this;
    }

    public boolean supportsNormalTermination() {
        throw new UnsupportedOperationException(getClass() + ".supportsNormalTermination() not supported");
    }

    public ProcessHandle toHandle() {
        throw new UnsupportedOperationException(getClass() + ".toHandle() not supported");
    }

    public long pid() {
        return toHandle().pid();
    }

    public CompletableFuture<Process> onExit() {
        CompletableFuture<Process> exit = new CompletableFuture<>();
        Daemons.start("process reaper", Thread.NORM_PRIORITY, () -> {
            while (!exit.isDone()) {
                try {
                    waitFor();
                    exit.complete(this);
                } catch (InterruptedException ignored) {
                    // Only the end of the process completes the future.
                } catch (RuntimeException failure) {
                    exit.completeExceptionally(failure);
                }
            }
        });
        return exit;
    }

    public ProcessHandle.Info info() {
        return toHandle().info();
    }

    public Stream<ProcessHandle> children() {
        return toHandle().children();
    }

    public Stream<ProcessHandle> descendants() {
        return toHandle().descendants();
    }
}
