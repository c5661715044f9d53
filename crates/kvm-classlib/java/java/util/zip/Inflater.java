package java.util.zip;

import java.kvm.Ranges;
import java.nio.ByteBuffer;

/** Decompresses a zlib stream (RFC 1950), or with {@code nowrap} the bare deflate stream that one holds. */
public class Inflater implements AutoCloseable {
    // The parts of the stream, in order.
    private static final int HEADER = 0;
    private static final int DICTIONARY_ID = 1;
    private static final int AWAITS_DICTIONARY = 2;
    private static final int BODY = 3;
    private static final int TRAILER = 4;
    private static final int DONE = 5;

    private final boolean isWrapped;
    /** Also the lock. */
    private final Input input = new Input();
    /** Null once ended. */
    private Codec codec = new Codec();
    private int part;
    /** The number of the framing that is being read, and how many of its bytes have come. */
    private int word;
    private int wordLength;
    private int adler;
    private long bytesRead;
    private long bytesWritten;
    private String failure;

    public Inflater() {
        this(false);
    }

    public Inflater(boolean nowrap) {
        isWrapped = !nowrap;
        begin();
    }

    private void begin() {
        part = isWrapped ? HEADER : BODY;
        adler = isWrapped ? 1 : 0;
        wordLength = 0;
        bytesRead = 0;
        bytesWritten = 0;
        failure = null;
    }

    private void checkOpen() {
        if (codec == null) {
            throw new IllegalStateException("Inflater has been closed");
        }
    }

    public void setInput(byte[] bytes) {
        setInput(bytes, 0, bytes.length);
    }

    public void setInput(byte[] bytes, int offset, int length) {
        synchronized (input) {
            input.set(bytes, offset, length);
        }
    }

    public void setInput(ByteBuffer buffer) {
        synchronized (input) {
            input.set(buffer);
        }
    }

    public void setDictionary(byte[] bytes) {
        setDictionary(bytes, 0, bytes.length);
    }

    public void setDictionary(ByteBuffer buffer) {
        setDictionary(Input.copyOf(buffer));
        buffer.position(buffer.limit());
    }

    public void setDictionary(byte[] bytes, int offset, int length) {
        Ranges.checkArraySpan(offset, length, bytes.length);
        synchronized (input) {
            checkOpen();
            if (isWrapped) {
                int id = Checksums.update(Checksums.ADLER_32, 1, bytes, offset, length);
                if (part != AWAITS_DICTIONARY || id != adler) {
                    throw new IllegalArgumentException();
                }
                part = BODY;
            }
            codec.setDictionary(bytes, offset, length);
        }
    }

    public int inflate(byte[] output) throws DataFormatException {
        return inflate(output, 0, output.length);
    }

    public int inflate(byte[] output, int offset, int length) throws DataFormatException {
        Ranges.checkArraySpan(offset, length, output.length);
        synchronized (input) {
            int count = advance(output, offset, length);
            checkSound();
            return count;
        }
    }

    public int inflate(ByteBuffer output) throws DataFormatException {
        Output room = new Output(output);
        synchronized (input) {
            int count = room.advance(advance(room.bytes, room.offset, output.remaining()));
            checkSound();
            return count;
        }
    }

    private void checkSound() throws DataFormatException {
        if (failure != null) {
            throw new DataFormatException(failure);
        }
    }

    /** Goes as far as the input and the room allow, or up to a failure. */
    private int advance(byte[] output, int offset, int length) {
        checkOpen();
        if (part == HEADER && readWord(2)) {
            checkHeader(word >> 8, word & 0xFF);
        }
        if (part == DICTIONARY_ID && readWord(4)) {
            adler = word;
            part = AWAITS_DICTIONARY;
        }
        int count = part == BODY && failure == null ? inflateBody(output, offset, length) : 0;
        if (part == TRAILER && readWord(4)) {
            if (word == adler) {
                part = DONE;
            } else {
                failure = "incorrect data check";
            }
        }
        return count;
    }

    private boolean readWord(int length) {
        if (wordLength == 0) {
            word = 0;
        }
        while (failure == null && input.remaining() > 0) {
            word = word << 8 | input.next();
            bytesRead++;
            if (++wordLength == length) {
                wordLength = 0;
                return true;
            }
        }
        return false;
    }

    private void checkHeader(int method, int flags) {
        if ((method << 8 | flags) % 31 != 0) {
            failure = "incorrect header check";
        } else if ((method & 0xF) != Deflater.DEFLATED) {
            failure = "unknown compression method";
        } else if (method >> 4 > 7) {
            failure = "invalid window size";
        } else {
            part = (flags & Deflater.HAS_DICTIONARY) != 0 ? DICTIONARY_ID : BODY;
        }
    }

    private int inflateBody(byte[] output, int offset, int length) {
        int total = 0;
        int count;
        do {
            input.load();
            count = codec.convert(input, output, offset + total, length - total, Deflater.NO_FLUSH);
            input.advance(codec.taken);
            bytesRead += codec.taken;
            total += count;
        } while (!codec.hasEnded() && !codec.hasFailed() && total < length
                && (count == Codec.OUTPUT_PIECE || codec.taken > 0 && input.remaining() > 0));
        if (isWrapped) {
            adler = Checksums.update(Checksums.ADLER_32, bytesWritten == 0 ? 1 : adler, output, offset, total);
        }
        bytesWritten += total;
        if (codec.hasEnded()) {
            part = isWrapped ? TRAILER : DONE;
        } else if (codec.hasFailed()) {
            String cause = codec.failure();
            failure = cause != null ? cause : "invalid deflate stream";
        }
        return total;
    }

    public int getRemaining() {
        synchronized (input) {
            return input.remaining();
        }
    }

    public boolean needsInput() {
        synchronized (input) {
            return input.remaining() == 0;
        }
    }

    public boolean needsDictionary() {
        return part == AWAITS_DICTIONARY;
    }

    public boolean finished() {
        return part == DONE;
    }

    public int getAdler() {
        checkOpen();
        return adler;
    }

    public long getBytesRead() {
        checkOpen();
        return bytesRead;
    }

    public long getBytesWritten() {
        checkOpen();
        return bytesWritten;
    }

    @Deprecated
    public int getTotalIn() {
        return (int) getBytesRead();
    }

    @Deprecated
    public int getTotalOut() {
        return (int) getBytesWritten();
    }

    public void reset() {
        synchronized (input) {
            checkOpen();
            codec.reset();
            input.clear();
            begin();
        }
    }

    public void end() {
        synchronized (input) {
            Codec ended = codec;
            codec = null;
            if (ended != null) {
                ended.close();
                input.clear();
            }
        }
    }

    @Override
    public void close() {
        end();
    }
}
