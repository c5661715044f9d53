package java.util.zip;

import java.kvm.Ranges;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Compresses into a zlib stream (RFC 1950), or with {@code nowrap} into a bare deflate stream.
 *
 * <p>A codec has one level and strategy. When they change, it is flushed, and a new one carries the stream on.
 */
public class Deflater implements AutoCloseable {
    public static final int DEFLATED = 8;
    public static final int NO_COMPRESSION = 0;
    public static final int BEST_SPEED = 1;
    public static final int BEST_COMPRESSION = 9;
    public static final int DEFAULT_COMPRESSION = -1;
    public static final int DEFAULT_STRATEGY = 0;
    public static final int FILTERED = 1;
    public static final int HUFFMAN_ONLY = 2;
    public static final int NO_FLUSH = 0;
    public static final int SYNC_FLUSH = 2;
    public static final int FULL_FLUSH = 3;

    /** A flag of the header. */
    static final int HAS_DICTIONARY = 0x20;
    private static final int USUAL_LEVEL = 6;
    private static final int FLUSHED_PIECE = 4096;

    // How far the stream has come.
    private static final int FRESH = 0;
    private static final int BODY = 1;
    private static final int FINISHING = 2;
    private static final int TRAILER = 3;

    private final boolean isWrapped;
    /** Also the lock. */
    private final Input input = new Input();
    /** Output that is ready, and comes before any more of the codec's. */
    private final Input queued = new Input();
    /** Made when it is first needed, by when the settings are known. */
    private Codec codec;
    private int codecLevel;
    private int codecStrategy;
    /** The end of the dictionary, until there is a codec to take it. */
    private byte[] dictionary;
    private int level;
    private int strategy;
    private int phase;
    private boolean isLastInput;
    private boolean isClosed;
    private int adler = 1;
    private long bytesRead;
    private long bytesWritten;

    public Deflater() {
        this(DEFAULT_COMPRESSION, false);
    }

    public Deflater(int level) {
        this(level, false);
    }

    public Deflater(int level, boolean nowrap) {
        if (!isLevel(level)) {
            throw new IllegalArgumentException();
        }
        this.level = level == DEFAULT_COMPRESSION ? USUAL_LEVEL : level;
        isWrapped = !nowrap;
    }

    private static boolean isLevel(int level) {
        return level >= DEFAULT_COMPRESSION && level <= BEST_COMPRESSION;
    }

    private void checkOpen() {
        if (isClosed) {
            throw new IllegalStateException("Deflater has been closed");
        }
    }

    public void setLevel(int level) {
        if (!isLevel(level)) {
            throw new IllegalArgumentException("invalid compression level");
        }
        synchronized (input) {
            this.level = level == DEFAULT_COMPRESSION ? USUAL_LEVEL : level;
        }
    }

    public void setStrategy(int strategy) {
        if (strategy < DEFAULT_STRATEGY || strategy > HUFFMAN_ONLY) {
            throw new IllegalArgumentException();
        }
        synchronized (input) {
            this.strategy = strategy;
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
            if (phase != FRESH && isWrapped) {
                throw new IllegalArgumentException();
            }
            if (isWrapped) {
                adler = Checksums.update(Checksums.ADLER_32, adler, bytes, offset, length);
            }
            if (phase != FRESH && codec != null) {
                codec.setDictionary(bytes, offset, length);
            } else if (length > 0) {
                dictionary = Arrays.copyOfRange(bytes, offset + Math.max(length - Codec.WINDOW, 0), offset + length);
            }
        }
    }

    public int deflate(byte[] output) {
        return deflate(output, 0, output.length, NO_FLUSH);
    }

    public int deflate(byte[] output, int offset, int length) {
        return deflate(output, offset, length, NO_FLUSH);
    }

    public int deflate(ByteBuffer output) {
        return deflate(output, NO_FLUSH);
    }

    public int deflate(ByteBuffer output, int flush) {
        Output room = new Output(output);
        return room.advance(advance(room.bytes, room.offset, output.remaining(), flush));
    }

    public int deflate(byte[] output, int offset, int length, int flush) {
        Ranges.checkArraySpan(offset, length, output.length);
        return advance(output, offset, length, flush);
    }

    /** Goes as far as the input and the room allow. */
    private int advance(byte[] output, int offset, int length, int flush) {
        if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH) {
            throw new IllegalArgumentException();
        }
        synchronized (input) {
            checkOpen();
            int total = 0;
            for (boolean hasMore = true; total < length && (hasMore || queued.length > 0);) {
                if (queued.length > 0) {
                    int count = Math.min(queued.length, length - total);
                    System.arraycopy(queued.bytes, queued.offset, output, offset + total, count);
                    queued.advance(count);
                    total += count;
                } else if (phase == FRESH) {
                    begin();
                } else if (phase == TRAILER) {
                    hasMore = false;
                } else if (phase == BODY && codec != null && !isCodecCurrent()) {
                    retireCodec();
                } else {
                    int room = Math.min(length - total, Codec.OUTPUT_PIECE);
                    int count = convert(output, offset + total, room, isLastInput ? Codec.FINISH : flush);
                    hasMore = count == room || codec.taken > 0 && input.remaining() > 0;
                    total += count;
                }
            }
            bytesWritten += total;
            return total;
        }
    }

    private boolean isCodecCurrent() {
        return codecLevel == level && codecStrategy == strategy;
    }

    private void begin() {
        if (!isCodecCurrent()) {
            closeCodec();
        }
        phase = BODY;
        if (isWrapped) {
            int effort = strategy == HUFFMAN_ONLY || level < 2 ? 0 : 2 + Integer.signum(level - USUAL_LEVEL);
            int header = 0x7800 | effort << 6 | (dictionary != null ? HAS_DICTIONARY : 0);
            header += 31 - header % 31;
            queue(dictionary != null ? (long) header << 32 | adler & 0xFFFFFFFFL : header, dictionary != null ? 6 : 2);
            adler = 1;
        }
        prepareCodec();
    }

    private void prepareCodec() {
        if (codec == null) {
            codec = new Codec(level, strategy);
            codecLevel = level;
            codecStrategy = strategy;
        }
        if (dictionary != null) {
            codec.setDictionary(dictionary, 0, dictionary.length);
            dictionary = null;
        }
    }

    private void queue(long value, int length) {
        queued.set(ByteBuffer.allocate(Long.BYTES).putLong(value).array(), Long.BYTES - length, length);
    }

    /** A flush into a very small array would never end, so this one goes through the queue. */
    private void retireCodec() {
        byte[] piece = new byte[FLUSHED_PIECE];
        int count = convert(piece, 0, piece.length, SYNC_FLUSH);
        queued.set(piece, 0, count);
        if (count < piece.length && input.remaining() == 0) {
            closeCodec();
        }
    }

    private int convert(byte[] output, int offset, int length, int flush) {
        prepareCodec();
        if (flush == Codec.FINISH) {
            phase = FINISHING;
        }
        int count = codec.convert(input, output, offset, length, input.load() ? flush : NO_FLUSH);
        if (codec.hasFailed()) {
            throw new IllegalStateException("The deflater got more input after finish()");
        }
        if (isWrapped) {
            adler = Checksums.update(Checksums.ADLER_32, adler, input.bytes, input.offset, codec.taken);
        }
        input.advance(codec.taken);
        bytesRead += codec.taken;
        if (codec.hasEnded()) {
            phase = TRAILER;
            queue(adler, isWrapped ? Integer.BYTES : 0);
        }
        return count;
    }

    public boolean needsInput() {
        synchronized (input) {
            return input.remaining() == 0;
        }
    }

    public void finish() {
        synchronized (input) {
            isLastInput = true;
        }
    }

    public boolean finished() {
        synchronized (input) {
            return phase == TRAILER && queued.length == 0;
        }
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
            if (codec != null && phase != FRESH) {
                codec.reset();
            }
            input.clear();
            queued.clear();
            dictionary = null;
            phase = FRESH;
            isLastInput = false;
            adler = 1;
            bytesRead = 0;
            bytesWritten = 0;
        }
    }

    private void closeCodec() {
        Codec closed = codec;
        codec = null;
        if (closed != null) {
            closed.close();
        }
    }

    public void end() {
        synchronized (input) {
            isClosed = true;
            closeCodec();
            input.clear();
        }
    }

    @Override
    public void close() {
        end();
    }
}
