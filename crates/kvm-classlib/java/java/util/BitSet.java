package java.util;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;

/** A growable set of non-negative ints, one bit each. */
public class BitSet implements Cloneable, Serializable {
    private static final int SET = 0;
    private static final int CLEAR = 1;
    private static final int FLIP = 2;
    private long[] words;
    /** The number of words up to the last that is not zero. */
    private int used;
    /** Whether the length of {@link #words} is the program's choice, which cloning keeps. */
    private boolean presized;

    public BitSet() {
        words = new long[1];
    }

    public BitSet(int bits) {
        if (bits < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + bits);
        }
        words = new long[((bits - 1) >> 6) + 1];
        presized = true;
    }

    private BitSet(long[] words) {
        this.words = words;
        used = words.length;
        trimUsed();
        this.words = toLongArray();
    }

    public static BitSet valueOf(long[] words) {
        return new BitSet(words);
    }

    public static BitSet valueOf(LongBuffer buffer) {
        long[] words = new long[buffer.remaining()];
        buffer.duplicate().get(words);
        return valueOf(words);
    }

    public static BitSet valueOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return valueOf(bytes);
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[(bytes.length + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            words[i / 8] |= (bytes[i] & 0xffL) << 8 * i;
        }
        return new BitSet(words);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, used);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[(length() + 7) >>> 3];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / 8] >>> 8 * i);
        }
        return bytes;
    }

    private static IndexOutOfBoundsException negative(String name, int index) {
        return new IndexOutOfBoundsException(name + " < 0: " + index);
    }

    private static void checkRange(int from, int to) {
        if (from < 0 || to < 0) {
            throw from < 0 ? negative("fromIndex", from) : negative("toIndex", to);
        }
        if (from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        }
    }

    private void use(int count) {
        if (count > words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, count));
            presized = false;
        }
        used = Math.max(used, count);
    }

    private void trimUsed() {
        while (used > 0 && words[used - 1] == 0) {
            used--;
        }
    }

    private long word(int index) {
        return index < used ? words[index] : 0;
    }

    public boolean get(int bit) {
        if (bit < 0) {
            throw negative("bitIndex", bit);
        }
        int index = bit >> 6;
        return index < used && (words[index] & 1L << bit) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        int count = Math.max(0, Math.min(to, length()) - from);
        BitSet part = new BitSet(count);
        long[] target = part.words;
        for (int i = 0, index = from >> 6; i < target.length; i++, index++) {
            target[i] = word(index) >>> from | word(index + 1) << 1 << ~from;
        }
        if (count > 0) {
            target[target.length - 1] &= -1L >>> -count;
        }
        part.used = target.length;
        part.trimUsed();
        return part;
    }

    public void set(int bit) {
        if (bit < 0) {
            throw negative("bitIndex", bit);
        }
        int index = bit >> 6;
        if (index >= used) {
            use(index + 1);
        }
        words[index] |= 1L << bit;
    }

    public void clear(int bit) {
        if (bit < 0) {
            throw negative("bitIndex", bit);
        }
        int index = bit >> 6;
        if (index < used && (words[index] &= ~(1L << bit)) == 0) {
            trimUsed();
        }
    }

    public void set(int bit, boolean value) {
        if (value) {
            set(bit);
        } else {
            clear(bit);
        }
    }

    public void flip(int bit) {
        set(bit, !get(bit));
    }

    public void set(int from, int to) {
        change(from, to, SET);
    }

    public void set(int from, int to, boolean value) {
        change(from, to, value ? SET : CLEAR);
    }

    public void clear(int from, int to) {
        change(from, to, CLEAR);
    }

    public void flip(int from, int to) {
        change(from, to, FLIP);
    }

    private void change(int from, int to, int how) {
        checkRange(from, to);
        int end = how == CLEAR && used <= (to - 1) >> 6 ? used << 6 : to;
        if (from >= end) {
            return;
        }
        int last = (end - 1) >> 6;
        use(last + 1);
        long mask = -1L << from;
        for (int index = from >> 6; index <= last; index++, mask = -1) {
            if (index == last) {
                mask &= -1L >>> -end;
            }
            long word = words[index];
            words[index] = how == SET ? word | mask : how == CLEAR ? word & ~mask : word ^ mask;
        }
        trimUsed();
    }

    public void clear() {
        Arrays.fill(words, 0, used, 0);
        used = 0;
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        int found = next(from, -1);
        return found >= 0 ? found : Math.max(from, used << 6);
    }

    /** The first set bit of the words in use, each taken exclusive-or the inversion. */
    private int next(int from, long inversion) {
        if (from < 0) {
            throw negative("fromIndex", from);
        }
        long mask = -1L << from;
        for (int index = from >> 6; index < used; index++, mask = -1) {
            long word = (words[index] ^ inversion) & mask;
            if (word != 0) {
                return (index << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    public int previousSetBit(int from) {
        return previous(from >> 6 >= used ? length() - 1 : from, 0);
    }

    public int previousClearBit(int from) {
        return from >> 6 >= used ? from : previous(from, -1);
    }

    private int previous(int from, long inversion) {
        if (from < -1) {
            throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        }
        long mask = -1L >>> ~from;
        for (int index = from >> 6; index >= 0; index--, mask = -1) {
            long word = (words[index] ^ inversion) & mask;
            if (word != 0) {
                return (index << 6) + 63 - Long.numberOfLeadingZeros(word);
            }
        }
        return -1;
    }

    public int length() {
        return used == 0 ? 0 : (used << 6) - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public int size() {
        return words.length << 6;
    }

    public boolean isEmpty() {
        return used == 0;
    }

    public int cardinality() {
        int count = 0;
        for (int i = 0; i < used; i++) {
            count += Long.bitCount(words[i]);
        }
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = Math.min(used, other.used) - 1; i >= 0; i--) {
            if ((words[i] & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0, shared = other.used; i < used; i++) {
            words[i] &= i < shared ? other.words[i] : 0;
        }
        trimUsed();
    }

    public void andNot(BitSet other) {
        for (int i = Math.min(used, other.used) - 1; i >= 0; i--) {
            words[i] &= ~other.words[i];
        }
        trimUsed();
    }

    public void or(BitSet other) {
        use(other.used);
        for (int i = other.used - 1; i >= 0; i--) {
            words[i] |= other.words[i];
        }
    }

    public void xor(BitSet other) {
        use(other.used);
        for (int i = other.used - 1; i >= 0; i--) {
            words[i] ^= other.words[i];
        }
        trimUsed();
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), bit -> bit >= 0,
                bit -> bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1));
    }

    public boolean equals(Object other) {
        return other instanceof BitSet
                && Arrays.equals(words, 0, used, ((BitSet) other).words, 0, ((BitSet) other).used);
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < used; i++) {
            hash ^= words[i] * (i + 1);
        }
        return (int) (hash >> 32 ^ hash);
    }

    public Object clone() {
        if (!presized) {
            words = toLongArray();
        }
        try {
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1)) {
            text.add(Integer.toString(bit));
        }
        return text.toString();
    }
}
