// no-stress: it makes hundreds of thousands of strings
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import probe.Probe;
import probe.Trials;

/** Seeded operations on every kind of buffer: over arrays, direct, views in both orders, parts and read-only ones. */
public class RandomBuffers {
    static ByteBuffer whole;

    static int index() {
        return below(12) == 0 ? oneOf(-1, 70, Integer.MAX_VALUE) : below(7);
    }

    static ByteBuffer bytes() {
        byte[] noise = new byte[8 + below(56)];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (byte) (below(2) == 0 ? 0 : below(120) - 20 & 0xBF);
        }
        whole = below(2) == 0 ? ByteBuffer.wrap(noise) : ByteBuffer.allocateDirect(noise.length).put(noise).clear();
        ByteBuffer buffer = below(2) == 0 ? whole.duplicate() : whole.slice(below(4), noise.length - 4);
        buffer = below(5) == 0 ? buffer.asReadOnlyBuffer() : buffer;
        return buffer.position(below(3)).order(oneOf(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN));
    }

    static String state(Buffer buffer, Probe.Value operation) {
        String outcome = Probe.outcome(operation, true);
        return outcome + " " + buffer + " " + buffer.position() + " " + buffer.hashCode() + " " + whole.hashCode();
    }

    static Object cursor(Buffer b) {
        switch (below(12)) {
            case 0: return b.position(index());
            case 1: return b.limit(index());
            case 2: return b.mark().position(index()).reset();
            case 3: return b.flip();
            case 4: return b.mark().rewind().reset();
            case 5: return b.slice();
            case 6: return b.slice(index(), index()).capacity();
            case 7: return b.mark().duplicate().reset();
            case 8: return b.hasArray() + " " + b.isDirect() + " " + b.isReadOnly();
            case 9: return b.arrayOffset();
            case 10: return b.array();
            default: return b.clear();
        }
    }

    static Object onBytes(ByteBuffer b, ByteBuffer other) {
        byte[] array = {1, 2, 3, 4, 5, 6};
        switch (below(26)) {
            case 0: return b.get() + " " + b.get(index());
            case 1: return b.put((byte) 7).put(index(), (byte) -9);
            case 2: return b.get(array, index(), index()) + Arrays.toString(array);
            case 3: return b.get(index(), array, below(3), below(5)) + Arrays.toString(array);
            case 4: return b.put(array, below(3), below(5));
            case 5: return b.put(b.isReadOnly() ? 0 : index(), array, 0, 3);
            case 6: return b.put(other.limit(4)) + " " + other;
            case 7: return b.isReadOnly() ? b.put(0, b, 0, 1) : b.put(index(), b, index(), index());
            case 8: return b.compact();
            case 9: return b.compareTo(other) + " " + b.mismatch(other) + " " + b.equals(b.duplicate());
            case 10: return b.getShort() + " " + (int) b.getChar(index()) + " " + b.getInt() + " " + b.getInt(index());
            case 11: return b.getLong() + " " + b.getLong(index()) + " " + b.getFloat() + " " + b.getDouble(index());
            case 12: return b.putShort((short) -2).putChar(index(), 'é').putInt(0x01020384).putFloat(index(), 1.5f);
            case 13: return b.putLong(0x8102030485060708L).putDouble(index(), -0.1);
            case 14: return b.slice().order() + " " + b.duplicate().order();
            case 15: return b.alignedSlice(oneOf(1, 2, 4, 8, 3));
            case 16: return b.alignmentOffset(index() % 100, oneOf(1, 4, 8, 0));
            default: return cursor(b);
        }
    }

    static CharBuffer chars() {
        String text = "abcdefghij".substring(below(5));
        return oneOf(bytes().asCharBuffer(), CharBuffer.wrap(text), CharBuffer.wrap(new StringBuilder(text), 1, 4),
                CharBuffer.wrap(text.toCharArray(), 1, 3), CharBuffer.allocate(9).position(2).slice());
    }

    static Object onChars(CharBuffer b, CharBuffer other) throws Exception {
        char[] array = "uvwxyz".toCharArray();
        switch (below(18)) {
            case 0: return b.get() + " " + b.get(index()) + " " + b.charAt(index());
            case 1: return b.put('x').put(index(), 'y').append('z');
            case 2: return b.get(array, below(3), below(5)) + new String(array);
            case 3: return b.isReadOnly() ? b.put("") : b.put("hello", below(3), below(7));
            case 4: return b.append(null, 1, 3).append("q");
            case 5: return Probe.outcome(() -> b.subSequence(index(), index()), false);
            case 6: return b.put(other) + " " + other;
            case 7: return b.compact();
            case 8: return b.compareTo(other) + " " + b.mismatch(other) + " " + b.equals(other) + " " + b.order();
            case 9: return b.read(other.asReadOnlyBuffer().isEmpty() || other.isReadOnly() ? CharBuffer.allocate(2) : other);
            case 10: return b.chars().sum() + " " + b.length();
            default: return cursor(b);
        }
    }

    static Object onInts(IntBuffer b, IntBuffer other) {
        int[] array = {-1, 2, 1 << 20, 4};
        switch (below(10)) {
            case 0: return b.get() + " " + b.get(index()) + " " + b.order();
            case 1: return b.put(-77).put(index(), 1 << 30);
            case 2: return b.get(array, below(3), below(4)) + Arrays.toString(array);
            case 3: return b.put(b.isReadOnly() ? 0 : index(), array, below(3), b.isReadOnly() ? 0 : below(4));
            case 4: return b.put(other.limit(1));
            case 5: return b.put(1, b, 0, 3).position(1).compact();
            case 6: return b.compareTo(other) + " " + b.mismatch(other);
            default: return cursor(b);
        }
    }

    static IntBuffer ints() {
        return oneOf(bytes().asIntBuffer(), IntBuffer.wrap(new int[] {0, 5, -3, 9, 0}, 1, 3));
    }

    static Object onOthers(ByteBuffer b) {
        short[] shorts = {1, -2, 300};
        long[] longs = {1L << 40, -2};
        float[] floats = {0.5f, -0f};
        double[] doubles = {Math.PI, 1e300};
        switch (below(4)) {
            case 0: return b.asShortBuffer().put(shorts, 1, 2).put((short) 9).get(0, shorts) + Arrays.toString(shorts);
            case 1: return b.asLongBuffer().put(longs, 1, 1).put(7).get(0, longs).hashCode() + Arrays.toString(longs);
            case 2: return b.asFloatBuffer().put(floats, 1, 1).put(3).get(0, floats) + Arrays.toString(floats);
            default: return b.asDoubleBuffer().put(doubles, 1, 1).put(3).get(0, doubles) + Arrays.toString(doubles);
        }
    }

    public static void main(String[] args) {
        Trials.run("bytes", 3000, true, () -> {
            ByteBuffer other = bytes();
            ByteBuffer b = bytes();
            return state(b, () -> onBytes(b, other));
        });
        Trials.run("chars", 1500, true, () -> {
            CharBuffer other = chars();
            CharBuffer b = chars();
            return state(b, () -> onChars(b, other));
        });
        Trials.run("ints", 1000, true, () -> {
            IntBuffer other = ints();
            IntBuffer b = ints();
            return state(b, () -> onInts(b, other));
        });
        Trials.run("others", 500, true, () -> {
            ByteBuffer b = bytes();
            return state(b, () -> onOthers(b));
        });
        FloatBuffer zeros = FloatBuffer.wrap(new float[] {0f, Float.NaN});
        Probe.show("floats", () -> zeros.equals(FloatBuffer.wrap(new float[] {-0f, Float.NaN})) + " "
                + DoubleBuffer.wrap(new double[] {Double.NaN}).compareTo(DoubleBuffer.wrap(new double[] {1})));
        Probe.show("negative", () -> ShortBuffer.allocate(-1));
        Probe.show("bad span", () -> LongBuffer.wrap(new long[2], 1, 2));
        Probe.show("in pieces", () -> {
            long[] many = new long[20_000];
            Arrays.setAll(many, i -> i * 0x0101010101L);
            ByteBuffer all = ByteBuffer.allocate(8 * many.length);
            all.asLongBuffer().put(many).get(1, many, 0, many.length - 1);
            return all.hashCode() + " " + Arrays.hashCode(many);
        });
    }
}
