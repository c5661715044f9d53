package java.kvm.process;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.kvm.io.OpenFile;
import java.kvm.io.ProcessCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A program that this VM has started. */
public final class ChildProcess extends Process {
    /** What stands for a pipe among the redirects. */
    public static final String PIPE = "p";

    private final ProcessCall call = new ProcessCall();
    private final long id;
    private final List<OpenFile> pipes = new ArrayList<>();
    private final OutputStream input;
    private final InputStream output;
    private final InputStream error;

    /** Each redirect is a letter and perhaps a path, as the native reads them. The directory may be null. */
    public ChildProcess(String[] words, Map<String, String> environment, String[] redirects, String directory)
            throws IOException {
        StringBuilder variables = new StringBuilder();
        environment.forEach((name, value) -> variables.append(name).append('\0').append(value).append('\0'));
        String places = String.join("\0", redirects) + '\0' + (directory == null ? "" : directory + '\0');
        id = call.start(String.join("\0", words) + '\0', variables.toString(), places);
        input = redirects[0].equals(PIPE) ? new BufferedOutputStream(new Sink(pipe(0))) : new Sink(OpenFile.none());
        output = source(1, redirects);
        error = source(2, redirects);
    }

    private OpenFile pipe(int stream) {
        pipes.add(call.pipe(stream));
        return pipes.get(pipes.size() - 1);
    }

    private InputStream source(int stream, String[] redirects) {
        return redirects[stream].equals(PIPE) ? new BufferedInputStream(new Source(pipe(stream)))
                : new ByteArrayInputStream(new byte[0]);
    }

    @Override
    public OutputStream getOutputStream() {
        return input;
    }

    @Override
    public InputStream getInputStream() {
        return output;
    }

    @Override
    public InputStream getErrorStream() {
        return error;
    }

    @Override
    public int waitFor() throws InterruptedException {
        return call.awaitStatus(0);
    }

    @Override
    public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = Math.min(unit.toNanos(timeout), Long.MAX_VALUE / 2);
        return call.hasEnded() || nanos > 0 && call.awaitStatus(System.nanoTime() + nanos) != null;
    }

    @Override
    public int exitValue() {
        try {
            if (call.hasEnded()) {
                return call.awaitStatus(0);
            }
        } catch (InterruptedException impossible) {
            throw new InternalError(impossible);
        }
        throw new IllegalThreadStateException("process hasn't exited");
    }

    @Override
    public boolean isAlive() {
        return !call.hasEnded();
    }

    private void end(boolean forcibly) {
        if (isAlive()) {
            ProcessCall.end(id, forcibly);
        }
        pipes.forEach(OpenFile::close);
    }

    @Override
    public void destroy() {
        end(false);
    }

    @Override
    public Process destroyForcibly() {
        end(true);
        return this;
    }

    @Override
    public boolean supportsNormalTermination() {
        return File.separatorChar == '/';
    }

    @Override
    public long pid() {
        return id;
    }

    @Override
    public ProcessHandle toHandle() {
        return new HostProcess(id, null, this);
    }

    @Override
    public String toString() {
        return "Process[pid=" + id + ", exitValue=" + (isAlive() ? "\"not exited\"" : exitValue()) + "]";
    }

    private static void checkOpen(OpenFile pipe) throws IOException {
        if (pipe.isClosed()) {
            throw new IOException("Stream closed");
        }
    }

    /** As on HotSpot, an interrupt does not end a read. A thread that copies a child's output often gets one. */
    private static final class Source extends InputStream {
        private final OpenFile pipe;

        Source(OpenFile pipe) {
            this.pipe = pipe;
        }

        @Override
        public int read() throws IOException {
            byte[] single = new byte[1];
            return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            checkOpen(pipe);
            boolean wasInterrupted = false;
            try {
                while (true) {
                    try {
                        return pipe.read(bytes, offset, length);
                    } catch (InterruptedIOException later) {
                        wasInterrupted = true;
                    } catch (IOException failure) {
                        // A read that was waiting when the child was destroyed sees the end of its output.
                        if (pipe.isClosed()) {
                            return -1;
                        }
                        throw failure;
                    }
                }
            } finally {
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        @Override
        public int available() throws IOException {
            checkOpen(pipe);
            return pipe.available();
        }

        @Override
        public void close() {
            pipe.close();
        }
    }

    /** Nor does an interrupt end a write. */
    private static final class Sink extends OutputStream {
        private final OpenFile pipe;

        Sink(OpenFile pipe) {
            this.pipe = pipe;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            checkOpen(pipe);
            boolean wasInterrupted = false;
            try {
                for (int written = 0;;) {
                    try {
                        pipe.write(bytes, offset + written, length - written);
                        return;
                    } catch (InterruptedIOException later) {
                        wasInterrupted = true;
                        written += later.bytesTransferred;
                    }
                }
            } finally {
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        @Override
        public void close() {
            pipe.close();
        }
    }
}
