package java.util;

import java.io.IOException;
import java.io.InputStream;

/** Decodes a stream, or with no stream, arrays that are handed to it. */
final class Base64Input extends InputStream {
    private final InputStream in;
    private final boolean skipsOthers;
    /** One more than the value of each digit, and zero for any other byte. */
    private final byte[] values = new byte[256];
    private int bits;
    /** Within a unit of four digits it goes 0, 6, 4, 2. */
    private int bitCount;
    private boolean padded;
    private long position;
    private boolean closed;

    Base64Input(InputStream in, Base64.Decoder format) {
        this.in = in;
        skipsOthers = format.skipsOthers;
        byte value = 0;
        for (char digit : format.digits.toCharArray()) {
            values[digit] = ++value;
        }
    }

    /** Decodes the next {@code count} bytes into at most as many, and gives the index after the last. */
    int decode(byte[] encoded, int count, byte[] target, int at) {
        for (int i = 0; i < count; i++) {
            int value = values[encoded[i] & 0xFF];
            if (value == 0 || padded) {
                passOther(encoded[i], value != 0, position + i);
            } else {
                bits = bits << 6 | value - 1;
                if ((bitCount += 6) >= 8) {
                    target[at++] = (byte) (bits >> (bitCount -= 8));
                }
            }
        }
        position += count;
        return at;
    }

    private void passOther(byte b, boolean isDigit, long index) {
        if (padded && bitCount == 0) {
            if (isDigit || !skipsOthers) {
                throw new IllegalArgumentException("Input byte array has incorrect ending byte at " + index);
            }
        } else if (b == '=' && bitCount == 6) {
            checkEnd();
        } else if (b == '=' && bitCount > 0) {
            padded = true;
            bitCount -= 2;
        } else if (b == '=' || padded) {
            throw badPadding();
        } else if (!skipsOthers) {
            throw new IllegalArgumentException("Illegal base64 character " + Integer.toString(b, 16));
        }
    }

    void checkEnd() {
        if (bitCount == 6) {
            throw new IllegalArgumentException("Last unit does not have enough valid bits");
        }
        if (padded && bitCount > 0) {
            throw badPadding();
        }
    }

    private static IllegalArgumentException badPadding() {
        return new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** Fills the whole request, and reads nothing past the padding. */
    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        checkOpen();
        Objects.checkFromIndexSize(offset, length, bytes.length);
        byte[] encoded = new byte[4];
        int at = offset;
        try {
            while (at < offset + length && !(padded && bitCount == 0)) {
                // The padding can come only at the end of a unit.
                int leftInUnit = bitCount == 0 ? 4 : bitCount / 2;
                int count = in.read(encoded, 0, Math.min(offset + length - at, leftInUnit));
                if (count < 0) {
                    checkEnd();
                    break;
                }
                at = decode(encoded, count, bytes, at);
            }
        } catch (IllegalArgumentException malformed) {
            throw new IOException(malformed.getMessage());
        }
        return at == offset && length > 0 ? -1 : at - offset;
    }

    @Override
    public int available() throws IOException {
        checkOpen();
        return in.available();
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream is closed");
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            in.close();
        }
    }
}
