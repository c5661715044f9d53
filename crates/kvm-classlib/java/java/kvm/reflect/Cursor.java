package java.kvm.reflect;

/** Reads the big-endian numbers in one part of a class file. To read past its end is an {@code IndexOutOfBoundsException}. */
public final class Cursor {
    private final byte[] bytes;
    private final int end;
    private int position;

    Cursor(byte[] bytes, int position, int end) {
        this.bytes = bytes;
        this.position = position;
        this.end = end;
    }

    public int u1() {
        return bytes[skip(1)] & 0xFF;
    }

    public int u2() {
        int at = skip(2);
        return (bytes[at] & 0xFF) << 8 | bytes[at + 1] & 0xFF;
    }

    public int u4() {
        return u2() << 16 | u2();
    }

    /** Returns the position that it leaves. */
    public int skip(int count) {
        int at = position;
        if (count < 0 || count > end - at) {
            throw new IndexOutOfBoundsException("Truncated attribute");
        }
        position = at + count;
        return at;
    }

    public int remaining() {
        return end - position;
    }

    /** Another cursor at the same place. */
    public Cursor copy() {
        return new Cursor(bytes, position, end);
    }

    /** Steps over the next {@code length} bytes, and gives a cursor for just those. */
    public Cursor take(int length) {
        return new Cursor(bytes, skip(length), position);
    }
}
