package java.lang;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** A readable sequence of UTF-16 units. */
public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    @Override
    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default void getChars(int start, int end, char[] target, int targetStart) {
        Objects.checkFromToIndex(start, end, length());
        Objects.checkFromIndexSize(targetStart, end - start, target.length);
        while (start < end) {
            target[targetStart++] = charAt(start++);
        }
    }

    default IntStream chars() {
        return IntStream.range(0, length()).map(this::charAt);
    }

    default IntStream codePoints() {
        int length = length();
        int[] codePoints = new int[length];
        int count = 0;
        int index = 0;
        while (index < length) {
            int codePoint = Character.codePointAt(this, index);
            codePoints[count++] = codePoint;
            index += Character.charCount(codePoint);
        }
        return Arrays.stream(codePoints, 0, count);
    }

    static int compare(CharSequence first, CharSequence second) {
        int shared = Math.min(first.length(), second.length());
        for (int i = 0; i < shared; i++) {
            int difference = first.charAt(i) - second.charAt(i);
            if (difference != 0) {
                return difference;
            }
        }
        return first.length() - second.length();
    }
}
