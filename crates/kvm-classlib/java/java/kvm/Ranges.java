package java.kvm;

/** Range checks for text, and the wording of every failed range check in java.lang. */
public final class Ranges {
    private Ranges() {}

    public static String describeIndex(long index, long length) {
        return "Index " + index + " out of bounds for length " + length;
    }

    public static String describeRange(long start, long end, long length) {
        return "Range [" + start + ", " + end + ") out of bounds for length " + length;
    }

    public static String describeSpan(long start, long count, long length) {
        return "Range [" + start + ", " + start + " + " + count + ") out of bounds for length " + length;
    }

    public static StringIndexOutOfBoundsException badStringIndex(int index, int length) {
        return new StringIndexOutOfBoundsException(describeIndex(index, length));
    }

    public static void checkStringIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw badStringIndex(index, length);
        }
    }

    public static void checkStringRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new StringIndexOutOfBoundsException(describeRange(start, end, length));
        }
    }

    public static void checkArraySpan(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            throw new ArrayIndexOutOfBoundsException(describeSpan(start, count, length));
        }
    }

    public static void checkStringSpan(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            throw new StringIndexOutOfBoundsException(describeSpan(start, count, length));
        }
    }
}
