package java.io;

import java.util.Objects;

/** The bytes under a stream of objects. It takes none before it knows that they are the stream's, as other data may follow. */
final class LookaheadInput {
    private static final int USUAL_CAPACITY = 1024;
    private static final int LARGEST_CAPACITY = Integer.MAX_VALUE - 8;

    final InputStream in;
    private byte[] buffer = new byte[USUAL_CAPACITY];
    private int start;
    private int end;
    /** How many bytes have been taken from {@link #in}. */
    private long fetched;

    LookaheadInput(InputStream in) {
        this.in = Objects.requireNonNull(in);
    }

    long fetched() {
        return fetched;
    }

    long position() {
        return fetched - buffered();
    }

    int buffered() {
        return end - start;
    }

    /** Reads once, for at most so many more bytes. The buffer grows only as they arrive. */
    boolean fetch(long most) throws IOException {
        if (start == end) {
            start = end = 0;
            if (buffer.length > USUAL_CAPACITY) {
                buffer = new byte[USUAL_CAPACITY];
            }
        } else if (end == buffer.length) {
            int capacity = (int) Math.min(Math.max(2L * buffered(), USUAL_CAPACITY), LARGEST_CAPACITY);
            if (capacity == buffered()) {
                throw new OutOfMemoryError("Required array size too large");
            }
            byte[] larger = new byte[capacity];
            System.arraycopy(buffer, start, larger, 0, buffered());
            buffer = larger;
            end -= start;
            start = 0;
        }
        int room = (int) Math.min(most, buffer.length - end);
        int count = room == 1 ? 0 : Math.min(in.read(buffer, end, room), room);
        if (count == 0) {
            int b = in.read();
            buffer[end] = (byte) b;
            count = b < 0 ? -1 : 1;
        }
        if (count < 0) {
            return false;
        }
        end += count;
        fetched += count;
        return true;
    }

    /** Waits until so many bytes are at hand. */
    void require(long count) throws IOException {
        while (buffered() < count) {
            if (!fetch(count - buffered())) {
                throw new EOFException();
            }
        }
    }

    int peek() throws IOException {
        return start < end || fetch(1) ? buffer[start] & 0xFF : -1;
    }

    /** Reads an unsigned number of so many bytes. */
    long readBits(int size) throws IOException {
        if (end - start < size) {
            require(size);
        }
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << 8 | buffer[start++] & 0xFF;
        }
        return bits;
    }

    /** Gives what is at hand, or else what one read brings. */
    int read(byte[] bytes, int offset, int length) throws IOException {
        if (start == end && !fetch(length)) {
            return -1;
        }
        int count = Math.min(length, buffered());
        System.arraycopy(buffer, start, bytes, offset, count);
        start += count;
        return count;
    }

    /** Reads so many bytes of modified UTF-8. */
    String readUtfBody(long length) throws IOException {
        require(length);
        char[] chars = new char[(int) length];
        int count = 0;
        for (int stop = start + chars.length; start < stop; count++) {
            int c = buffer[start++] & 0xFF;
            if (c >= 0x80) {
                int more = c >> 5 == 6 ? 1 : c >> 4 == 14 ? 2 : -1;
                if (more < 0 || more > stop - start) {
                    throw new UTFDataFormatException();
                }
                for (c &= 0x3F >> more; more > 0; more--) {
                    if ((buffer[start] & 0xC0) != 0x80) {
                        throw new UTFDataFormatException();
                    }
                    c = c << 6 | buffer[start++] & 0x3F;
                }
            }
            chars[count] = (char) c;
        }
        return new String(chars, 0, count);
    }
}
