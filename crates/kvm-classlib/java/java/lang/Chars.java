package java.lang;

/** Bulk work on characters, which the VM does many times faster than interpreted code. Each takes linear time. */
final class Chars {
    /** Up to this many characters, an interpreted loop costs less than the call of a native. */
    static final int FEW = 5;

    private Chars() {}

    /** Makes a string from a copy of {@code chars[start..end)}, which the caller has checked. */
    static native String slice(char[] chars, int start, int end);

    static native int hash(char[] chars);

    static native boolean equal(char[] first, char[] second);

    /** Orders the arrays as {@link String#compareTo} does. */
    static native int compare(char[] first, char[] second);

    /** False if either region reaches outside its array. */
    static native boolean regionsEqual(char[] first, int firstStart, char[] second, int secondStart, int length);

    /** Searches the part of {@code [start, end)} that lies within the array. */
    static native int indexOf(char[] chars, char wanted, int start, int end);

    /** Returns where the digits end if they start at {@code start}. Writes them only if they fit. */
    static native int putDecimal(char[] chars, int start, long number);

    static native String decimal(long number);

    /** Applies Unicode's full case mapping for a language. Returns the same object if nothing changes. */
    static String changeCase(String text, boolean toUpper, String language) {
        int length = text.length();
        return length <= LongStrings.PIECE
                ? changePiece(text, 0, length, toUpper, language)
                : LongStrings.changeCase(text, toUpper, language);
    }

    /** The same for {@code text[start..end)}, in the context of the rest. */
    static native String changePiece(String text, int start, int end, boolean toUpper, String language);

    /** Finds {@code part} in {@code chars[start..end)}. The loop is in Java so that a long search is pre-empted. */
    static int indexOf(char[] chars, char[] part, int start, int end) {
        int length = part.length;
        int index = start < 0 ? 0 : start;
        if (length == 0) {
            return index < end ? index : end;
        }
        char first = part[0];
        int limit = end - length + 1;
        while ((index = indexOf(chars, first, index, limit)) >= 0 && !regionsEqual(chars, index, part, 0, length)) {
            index++;
        }
        return index;
    }

    /** Finds the last {@code part} in {@code chars[0..end)} that starts no later than {@code from}. */
    static int lastIndexOf(char[] chars, char[] part, int from, int end) {
        int length = part.length;
        for (int index = from < end - length ? from : end - length; index >= 0; index--) {
            if (length == 0 || chars[index] == part[0] && regionsEqual(chars, index, part, 0, length)) {
                return index;
            }
        }
        return -1;
    }
}
