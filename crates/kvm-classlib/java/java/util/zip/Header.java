package java.util.zip;

import java.io.ByteArrayOutputStream;

/** A record of little-endian numbers that is being put together, and the means to take one apart. */
final class Header extends ByteArrayOutputStream {
    static int u16(byte[] bytes, int at) {
        return bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8;
    }

    static long u32(byte[] bytes, int at) {
        return (bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24)
                & 0xFFFFFFFFL;
    }

    static long u64(byte[] bytes, int at) {
        return u32(bytes, at) | u32(bytes, at + 4) << 32;
    }

    Header u8(int value) {
        write(value);
        return this;
    }

    Header u16(int value) {
        return u8(value).u8(value >> 8);
    }

    Header u32(long value) {
        return u16((int) value).u16((int) value >> 16);
    }

    Header u64(long value) {
        return u32(value).u32(value >> 32);
    }

    Header bytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
        return this;
    }
}
