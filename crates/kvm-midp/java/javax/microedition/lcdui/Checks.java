package javax.microedition.lcdui;

/** Checks of arguments that several classes share. */
final class Checks {
    private Checks() {}

    static void argument(boolean isLegal, String what, int value) {
        if (!isLegal) {
            throw new IllegalArgumentException("Illegal " + what + ": " + value);
        }
    }

    static int index(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(java.kvm.Ranges.describeIndex(index, length));
        }
        return index;
    }

    static void span(int offset, int count, int length) {
        if ((offset | count) < 0 || count > length - offset) {
            throw new ArrayIndexOutOfBoundsException(java.kvm.Ranges.describeSpan(offset, count, length));
        }
    }

    static String text(char[] characters, int offset, int length) {
        span(offset, length, characters.length);
        return new String(characters, offset, length);
    }
}
