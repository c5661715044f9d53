package java.kvm.io;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.kvm.ConsoleStream;
import java.util.Objects;

/** An open file of the platform, under the streams of {@code java.io} and the channels of {@code java.nio}. */
public class OpenFile implements Closeable {
    // How it is opened. The natives know all but the last.
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int APPEND = 4;
    public static final int TRUNCATE = 8;
    public static final int CREATE = 16;
    public static final int CREATE_NEW = 32;
    public static final int DURABLE = 64;
    public static final int REFUSE_LINK = 128;
    /** Its name goes at once, and its contents when it is closed. */
    public static final int TEMPORARY = 256;

    // The kinds of lock.
    public static final int RELEASED = 0;
    public static final int SHARED = 1;
    public static final int EXCLUSIVE = 2;

    public final int flags;
    private final Channel channel;
    private final String path;
    private final byte[] single = new byte[1];
    private Object key;
    private boolean isClosed;

    /** Takes over a channel that has just been opened. */
    OpenFile(Channel channel, String path, int flags) {
        this.channel = channel;
        this.path = path;
        this.flags = flags;
        channel.useBothWays();
    }

    /** Takes a kind of {@link Channel}. */
    public static OpenFile open(int kind, String path) throws FileNotFoundException {
        if (path.indexOf('\0') >= 0) {
            throw new FileNotFoundException("Invalid file path");
        }
        int flags = kind == Channel.FILE_TO_READ || kind == Channel.CONSOLE ? READ
                : kind == Channel.FILE_TO_REPLACE ? WRITE
                : kind == Channel.FILE_TO_APPEND ? WRITE | APPEND : READ | WRITE;
        return new OpenFile(Files.open(kind, path), path, flags);
    }

    public static OpenFile open(String path, int flags, int permissions) throws IOException {
        boolean isTemporary = (flags & TEMPORARY) != 0;
        OpenFile file = new OpenFile(new FileCall(path).open(isTemporary ? flags | REFUSE_LINK : flags, permissions),
                path, flags);
        if (isTemporary) {
            file.key();
            Files.delete(path);
        }
        return file;
    }

    /** Standard output or standard error. */
    public static OpenFile console(int fd) {
        ConsoleStream console = new ConsoleStream(fd);
        return new OpenFile(new Channel(0), "", WRITE) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (isClosed()) {
                    throw new IOException("Stream Closed");
                }
                console.write(bytes, offset, length);
            }

            @Override
            public void sync(boolean withDetails) throws IOException {
                console.flush();
            }
        };
    }

    /** One that is closed from the start. */
    public static OpenFile none() {
        OpenFile file = new OpenFile(new Channel(0), "", 0);
        file.close();
        return file;
    }

    /** The same open file, for a user that may outlast this one. */
    public OpenFile share() throws IOException {
        Channel sharer = new Channel(0);
        channel.check(tryShare(channel, sharer));
        return new OpenFile(sharer, path, flags);
    }

    /** What is equal for two that are the same file. */
    public Object key() {
        if (key == null) {
            long[] details = new FileCall(path).knownDetails(true);
            String resolved = details == null || details[FileCall.NUMBER] != 0 ? null : Files.resolve(path);
            key = details == null ? new Object() : resolved != null ? resolved
                    : details[FileCall.DEVICE] + ":" + details[FileCall.NUMBER];
        }
        return key;
    }

    public int read() throws IOException {
        synchronized (single) {
            return channel.read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
        }
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? 0 : channel.read(bytes, offset, length);
    }

    /** A large write goes in pieces, and another thread's must not come between them. */
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        channel.write(bytes, offset, length);
    }

    /** Reads all that the file has of a span, or gives -1 if that is nothing. */
    public int readAt(long position, byte[] bytes, int offset, int length) throws IOException {
        int total = 0;
        for (int count; total < length; total += count) {
            count = tryTransfer(channel, false, bytes, offset + total, Math.min(length - total, Channel.PIECE),
                    position + total);
            if (count < 0) {
                channel.check(count);
                return total == 0 ? -1 : total;
            }
        }
        return total;
    }

    public void writeAt(long position, byte[] bytes, int offset, int length) throws IOException {
        for (int total = 0, count; total < length; total += count) {
            count = tryTransfer(channel, true, bytes, offset + total, Math.min(length - total, Channel.PIECE),
                    position + total);
            if (channel.check(count) < 0) {
                throw new IOException("The file takes no more bytes");
            }
        }
    }

    public int available() throws IOException {
        return channel.available();
    }

    /** Moves the position, and gives false if there is none. */
    public boolean skip(long count) throws IOException {
        return channel.skip(count);
    }

    public boolean isSeekable() throws IOException {
        return skip(0);
    }

    public long position() throws IOException {
        return channel.measure(Channel.POSITION, -1);
    }

    public void setPosition(long position) throws IOException {
        if (position < 0) {
            throw new IOException("Negative seek offset");
        }
        channel.measure(Channel.POSITION, position);
    }

    public long length() throws IOException {
        return channel.measure(Channel.LENGTH, -1);
    }

    public void setLength(long length) throws IOException {
        if (length < 0) {
            throw new IOException("Invalid argument");
        }
        channel.measure(Channel.LENGTH, length);
        if (position() > length) {
            setPosition(length);
        }
    }

    public void sync(boolean withDetails) throws IOException {
        channel.check(trySync(channel, withDetails));
    }

    /** Gives false if another program's lock is in the way. */
    public boolean lock(int kind, long position, long size) throws IOException {
        return channel.check(tryLock(channel, kind, position, size)) > 0;
    }

    public final boolean isClosed() {
        return isClosed;
    }

    /** Takes no lock, since a thread that waits may hold it. */
    @Override
    public final void close() {
        isClosed = true;
        channel.leave(Channel.INPUT | Channel.OUTPUT);
    }

    private static native int tryTransfer(Channel channel, boolean isWrite, byte[] bytes, int offset, int length,
            long position);

    private static native int trySync(Channel channel, boolean withDetails);

    private static native int tryLock(Channel channel, int kind, long position, long size);

    private static native int tryShare(Channel channel, Channel sharer);
}
