package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.kvm.Reaches;
import java.util.Objects;
import javax.microedition.io.ConnectionNotFoundException;

/**
 * An open file, socket or device of the platform. It has up to three users: its connection and a stream each way. The
 * VM closes it when the last of them has gone, or when this object is collected.
 *
 * <p>A native that has to wait parks its own thread only, until its deadline at most. The natives know the numbers and
 * the fields here.
 */
public final class Channel {
    // What to open.
    public static final int CONSOLE = 0;
    public static final int FILE_TO_READ = 1;
    public static final int FILE_TO_REPLACE = 2;
    public static final int FILE_TO_APPEND = 3;
    static final int NEW_FILE = 4;
    static final int CLIENT = 5;
    static final int LISTENER = 6;
    static final int DATAGRAMS = 7;
    static final int SERIAL_PORT = 8;
    /** A URL whose scheme the embedder has added. */
    static final int ADDED = 9;
    /** These two are the VM's own, and no endpoints of the platform. */
    static final int DIRECTORY = 40;
    static final int RESOURCE = 41;
    public static final int EXIT_REQUESTS = 10;
    public static final int FILE_TO_UPDATE = 11;
    public static final int FILE_TO_UPDATE_DURABLY = 12;

    // The users.
    static final int INPUT = 1;
    static final int OUTPUT = 2;
    static final int CONNECTION = 4;

    // Whose address.
    static final int LOCAL = 0;
    static final int PEER = 1;
    static final int LAST_SENDER = 2;

    // What to measure in a file.
    static final int POSITION = 0;
    static final int LENGTH = 1;

    /** Follows the options of SocketConnection. */
    static final int BAUD_RATE = 5;

    // Results below -1, which is the end of a stream.
    static final int INTERRUPTED = -2;
    private static final int FAILED = -3;
    private static final int NOT_FOUND = -4;
    /** A new file exists already, or the embedder has not added the scheme. */
    private static final int DECLINED = -5;
    private static final int UNSUPPORTED = -6;
    /** The host has no descriptors left. */
    private static final int EXHAUSTED = -7;
    static final int TIMED_OUT = -8;

    /** The most bytes that one native moves, so that other threads get their turn. */
    static final int PIECE = 256 << 10;

    /** Zero once closed. */
    private int handle;
    /** The cause of the last failure. */
    String failure;

    /** In milliseconds, or 0 for none. */
    private final int timeout;

    Channel(int timeout) {
        this.timeout = timeout;
    }

    public static Channel open(int kind, String name, int number) throws IOException {
        return open(kind, name, number, 0);
    }

    /**
     * Opens a channel whose only user is its connection.
     *
     * @param number a port, the packed settings of a serial port, or the mode of an added scheme
     * @param timeout the milliseconds that each wait may last, this one included, or 0 for no limit
     * @return null if a new file exists already, or if the embedder has not added the scheme
     */
    static Channel open(int kind, String name, int number, int timeout) throws IOException {
        Channel channel = new Channel(timeout);
        int result = channel.tryOpen(kind, name, number);
        if (result == EXHAUSTED) {
            // Dropped channels may be what has used up the descriptors, and a collection closes those.
            System.gc();
            result = channel.tryOpen(kind, name, number);
        }
        if (result == DECLINED) {
            return null;
        }
        channel.check(result);
        return channel;
    }

    private int tryOpen(int kind, String name, int number) {
        int result = begin(kind, name, number);
        return result == 0 ? tryFinishOpening(deadline()) : result;
    }

    /** When a wait that begins now ends, by System.nanoTime, or 0 for never. */
    private long deadline() {
        return timeout == 0 ? 0 : System.nanoTime() + timeout * 1_000_000L;
    }

    int check(int result) throws IOException {
        if (result >= -1) {
            return result;
        }
        if (result == INTERRUPTED) {
            throw new InterruptedIOException("Interrupted while waiting for I/O");
        }
        if (result == TIMED_OUT) {
            throw new InterruptedIOException("Timed out after " + timeout + " ms");
        }
        throw result == NOT_FOUND ? new ConnectionNotFoundException(failure) : new IOException(failure);
    }

    /** Makes a stream the only user of a channel that has just been opened. The buffer serves reads of one byte. */
    public InputStream input(int bufferSize) {
        tryJoin(INPUT);
        leave(CONNECTION);
        return new ChannelInput(this, bufferSize);
    }

    /** Makes a stream the only user of a channel that has just been opened. */
    public OutputStream output() {
        tryJoin(OUTPUT);
        leave(CONNECTION);
        return new ChannelOutput(this);
    }

    /** Makes one user of both directions the only user of a channel that has just been opened. */
    void useBothWays() {
        tryJoin(INPUT | OUTPUT);
        leave(CONNECTION);
    }

    void join(int user) throws IOException {
        check(tryJoin(user));
    }

    void checkOpen() throws IOException {
        join(0);
    }

    /** Takes further pieces only while they are at hand, as a file's are. If one fails, so will the next read. */
    int read(byte[] bytes, int offset, int length) throws IOException {
        int total = check(readPiece(bytes, offset, length));
        for (int count = total; count == PIECE && total < length && tryAvailable() > 0; total += Math.max(count, 0)) {
            count = readPiece(bytes, offset + total, length - total);
        }
        return total;
    }

    private int readPiece(byte[] bytes, int offset, int length) {
        return tryRead(bytes, offset, Math.min(length, PIECE), deadline());
    }

    void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int written = 0;
        try {
            while (written < length) {
                written += check(tryWrite(bytes, offset + written, Math.min(length - written, PIECE), deadline()));
            }
        } catch (InterruptedIOException interrupted) {
            interrupted.bytesTransferred = written;
            throw interrupted;
        }
    }

    int available() throws IOException {
        return check(tryAvailable());
    }

    /** Moves the position of a file. Gives false for a channel that has none. */
    boolean skip(long count) throws IOException {
        int result = trySkip(count);
        return result != UNSUPPORTED && check(result) == 0;
    }

    /** Changes the position or the length of a file unless the value is negative, and gives it. */
    long measure(int what, long value) throws IOException {
        long result = tryMeasure(what, value);
        return result >= 0 ? result : check((int) result);
    }

    Channel accept() throws IOException {
        Channel client = new Channel(timeout);
        int result = tryAccept(client, deadline());
        if (result == EXHAUSTED) {
            System.gc();
            result = tryAccept(client, deadline());
        }
        check(result);
        return client;
    }

    int receive(byte[] bytes, int offset, int length) throws IOException {
        return check(tryReceive(bytes, offset, length, deadline()));
    }

    void send(byte[] bytes, int offset, int length, Address to) throws IOException {
        check(trySend(bytes, offset, length, to.host, to.port, deadline()));
    }

    Address address(int whose) throws IOException {
        String hostAndPort = tryAddress(whose);
        check(hostAndPort == null ? FAILED : 0);
        return new Address("//".concat(hostAndPort));
    }

    /** Changes an option unless the value is negative, and gives its value, or -1 if there is no such option. */
    int option(int option, int value) throws IOException {
        int result = tryOption(option, value);
        return result == UNSUPPORTED ? -1 : check(result);
    }

    /** Ends a use, if it has not ended yet. Threads that wait on its behalf then fail. */
    native void leave(int user);

    @Reaches(fields = {"handle", "failure"})
    private native int begin(int kind, String name, int number);

    /** Closes the channel if it fails. */
    native int tryFinishOpening(long deadline);

    /** Fails if the connection is closed, or if this user has joined before. */
    private native int tryJoin(int user);

    native int tryRead(byte[] bytes, int offset, int length, long deadline);

    private native int tryWrite(byte[] bytes, int offset, int length, long deadline);

    native int tryAvailable();

    private native int trySkip(long count);

    private native long tryMeasure(int what, long value);

    private native int tryAccept(Channel client, long deadline);

    private native int tryReceive(byte[] bytes, int offset, int length, long deadline);

    private native int trySend(byte[] bytes, int offset, int length, String host, int port, long deadline);

    private native String tryAddress(int whose);

    private native int tryOption(int option, int value);
}
