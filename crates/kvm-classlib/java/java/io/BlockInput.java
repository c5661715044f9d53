package java.io;

import static java.io.ObjectStreamConstants.TC_BASE;
import static java.io.ObjectStreamConstants.TC_BLOCKDATA;
import static java.io.ObjectStreamConstants.TC_BLOCKDATALONG;
import static java.io.ObjectStreamConstants.TC_MAX;
import static java.io.ObjectStreamConstants.TC_RESET;

/** The primitive data between the objects of a stream, without its frames. It seems to end where an object comes. */
final class BlockInput extends InputStream {
    private static final int LONGEST_FETCH = 1024;

    final DataInputStream data = new DataInputStream(this);
    final LookaheadInput raw;
    /** Set when a class's data has ended with its fields, and so has no mark at its end. */
    boolean hasEnded;
    private final ObjectReader reader;
    private boolean framing;
    /** What is left of the present block. */
    private int remaining;

    BlockInput(InputStream in, ObjectReader reader) {
        raw = new LookaheadInput(in);
        this.reader = reader;
    }

    static StreamCorruptedException invalidCode(int code) {
        return new StreamCorruptedException(String.format("invalid type code: %02X", code));
    }

    boolean isFraming() {
        return framing;
    }

    int remaining() {
        return remaining;
    }

    /** Returns the mode that it was in. */
    boolean frame(boolean wanted) {
        boolean old = framing;
        if (!wanted && remaining > 0) {
            throw new IllegalStateException("unread block data");
        }
        framing = wanted;
        return old;
    }

    /** Enters the next block that has data, unless it is in one. It tells whether there is such a block. */
    boolean enterBlock(boolean mayWait) throws IOException {
        while (remaining == 0) {
            if (hasEnded || !mayWait && unframedAvailable() == 0) {
                return false;
            }
            int code = raw.peek();
            if (code == TC_RESET) {
                raw.readBits(1);
                reader.reset();
            } else if (code == TC_BLOCKDATA || code == TC_BLOCKDATALONG) {
                int size = code == TC_BLOCKDATA ? 1 : 4;
                if (!mayWait && unframedAvailable() <= size) {
                    return false;
                }
                remaining = readHeader(size);
            } else if (code >= 0 && (code < TC_BASE || code > TC_MAX)) {
                throw invalidCode(code);
            } else {
                return false;
            }
        }
        return true;
    }

    private int readHeader(int size) throws IOException {
        int length;
        try {
            raw.readBits(1);
            length = (int) raw.readBits(size);
        } catch (EOFException end) {
            throw new StreamCorruptedException("unexpected EOF while reading block header");
        }
        if (length < 0) {
            throw new StreamCorruptedException("illegal block data header length: " + length);
        }
        return length;
    }

    /** Brings at least a byte of a block to hand, if there is one. */
    private boolean fill() throws IOException {
        if (!enterBlock(true)) {
            return false;
        }
        if (raw.buffered() == 0 && !raw.fetch(Math.min(remaining, LONGEST_FETCH))) {
            remaining = 0;
            throw new StreamCorruptedException("unexpected EOF in middle of data block");
        }
        return true;
    }

    int peek() throws IOException {
        return !framing || fill() ? raw.peek() : -1;
    }

    @Override
    public int read() throws IOException {
        if (peek() < 0) {
            return -1;
        }
        remaining -= framing ? 1 : 0;
        return (int) raw.readBits(1);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!framing) {
            return raw.read(bytes, offset, length);
        }
        if (!fill()) {
            return -1;
        }
        int count = raw.read(bytes, offset, Math.min(length, remaining));
        remaining -= count;
        return count;
    }

    /** Reads the blocks that come next into {@code sink}, or drops them if that is null. */
    void drainBlocks(OutputStream sink) throws IOException {
        while (fill()) {
            byte[] bytes = new byte[Math.min(remaining, raw.buffered())];
            read(bytes, 0, bytes.length);
            if (sink != null) {
                sink.write(bytes);
            }
        }
    }

    @Override
    public int available() throws IOException {
        return !framing ? unframedAvailable() : enterBlock(false) ? Math.min(remaining, unframedAvailable()) : 0;
    }

    private int unframedAvailable() throws IOException {
        return (int) Math.min((long) raw.buffered() + raw.in.available(), Integer.MAX_VALUE);
    }
}
