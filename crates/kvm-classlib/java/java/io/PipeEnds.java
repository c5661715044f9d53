package java.io;

/** The state of the two ends of a pipe. The monitor of its reading side guards it. */
final class PipeEnds {
    /** Nothing wakes a thread when the one at the other end dies. */
    private static final long CHECK_MILLIS = 1000;

    private final Object monitor;
    private boolean isConnected;
    private boolean isWritingClosed;
    private boolean isReadingClosed;
    private Thread writer;
    private Thread reader;

    PipeEnds(Object monitor) {
        this.monitor = monitor;
    }

    static int checkSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Pipe Size <= 0");
        }
        return size;
    }

    private static void check(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(otherwise);
        }
    }

    static void checkConnected(boolean isConnected) throws IOException {
        check(isConnected, "Pipe not connected");
    }

    void checkOpen() throws IOException {
        checkConnected(isConnected);
        check(!isWritingClosed && !isReadingClosed, "Pipe closed");
    }

    void connect(boolean isWriterConnected) throws IOException {
        check(!isConnected && !isWriterConnected, "Already connected");
        isConnected = true;
    }

    private static boolean mayGoOn(Thread thread) {
        return thread == null || thread.isAlive();
    }

    void beginWriting() throws IOException {
        checkOpen();
        check(mayGoOn(reader), "Read end dead");
        writer = Thread.currentThread();
    }

    void beginReading(boolean isEmpty) throws IOException {
        checkConnected(isConnected);
        check(!isReadingClosed, "Pipe closed");
        check(!isEmpty || isWritingClosed || mayGoOn(writer), "Write end dead");
        reader = Thread.currentThread();
        // A writer that waits for room runs only once this read has made some.
        monitor.notifyAll();
    }

    void awaitRoom() throws IOException {
        pause();
        beginWriting();
    }

    /** False if no more will come. */
    boolean awaitData() throws IOException {
        if (isWritingClosed) {
            return false;
        }
        check(!isReadingClosed, "Pipe closed");
        check(mayGoOn(writer), "Pipe broken");
        pause();
        return true;
    }

    private void pause() throws InterruptedIOException {
        try {
            monitor.wait(CHECK_MILLIS);
        } catch (InterruptedException interrupt) {
            throw new InterruptedIOException();
        }
    }

    void closeReading() {
        isReadingClosed = true;
        monitor.notifyAll();
    }

    void closeWriting() {
        synchronized (monitor) {
            isWritingClosed = true;
            monitor.notifyAll();
        }
    }
}
