package java.kvm.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Objects;
import javax.microedition.io.ConnectionNotFoundException;

/**
 * An open file, socket or device of the platform. It has up to three users: its connection and a stream each way. The
 * VM closes it when the last of them has gone, or when this object is collected.
 *
 * <p>A native that has to wait parks its own thread only. The natives know the numbers and the fields here.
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

    // The users.
    static final int INPUT = 1;
    static final int OUTPUT = 2;
    static final int CONNECTION = 4;

    // Whose address.
    static final int LOCAL = 0;
    static final int PEER = 1;
    static final int LAST_SENDER = 2;

    /** Follows the options of SocketConnection. */
    static final int BAUD_RATE = 5;

    // Results below -1, which is the end of a stream.
    private static final int INTERRUPTED = -2;
    private static final int FAILED = -3;
    private static final int NOT_FOUND = -4;
    /** A new file exists already, or the embedder has not added the scheme. */
    private static final int DECLINED = -5;
    private static final int UNSUPPORTED = -6;
    /** The host has no descriptors left. */
    private static final int EXHAUSTED = -7;

    /** Zero once closed. */
    private int handle;
    /** The cause of the last failure. */
    private String failure;

    private Channel() {}

    /**
     * Opens a channel whose only user is its connection.
     *
     * @param number a port, the packed settings of a serial port, or the mode of an added scheme
     * @return null if a new file exists already, or if the embedder has not added the scheme
     */
    public static Channel open(int kind, String name, int number) throws IOException {
        Channel channel = new Channel();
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
        return result == 0 ? tryFinishOpening() : result;
    }

    private int check(int result) throws IOException {
        if (result >= -1) {
            return result;
        }
        if (result == INTERRUPTED) {
            throw new InterruptedIOException("Interrupted while waiting for I/O");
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

    void join(int user) throws IOException {
        check(tryJoin(user));
    }

    void checkOpen() throws IOException {
        join(0);
    }

    int read(byte[] bytes, int offset, int length) throws IOException {
        return check(tryRead(bytes, offset, length));
    }

    void write(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int written = 0;
        try {
            while (written < length) {
                written += check(tryWrite(bytes, offset + written, length - written));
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

    Channel accept() throws IOException {
        Channel client = new Channel();
        int result = tryAccept(client);
        if (result == EXHAUSTED) {
            System.gc();
            result = tryAccept(client);
        }
        check(result);
        return client;
    }

    int receive(byte[] bytes, int offset, int length) throws IOException {
        return check(tryReceive(bytes, offset, length));
    }

    void send(byte[] bytes, int offset, int length, Address to) throws IOException {
        check(trySend(bytes, offset, length, to.host, to.port));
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

    private native int begin(int kind, String name, int number);

    /** Closes the channel if it fails. */
    private native int tryFinishOpening();

    /** Fails if the connection is closed, or if this user has joined before. */
    private native int tryJoin(int user);

    private native int tryRead(byte[] bytes, int offset, int length);

    private native int tryWrite(byte[] bytes, int offset, int length);

    private native int tryAvailable();

    private native int trySkip(long count);

    private native int tryAccept(Channel client);

    private native int tryReceive(byte[] bytes, int offset, int length);

    private native int trySend(byte[] bytes, int offset, int length, String host, int port);

    private native String tryAddress(int whose);

    private native int tryOption(int option, int value);
}
