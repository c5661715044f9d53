package java.util;

/** The digits that Double.toString gives for a number. The formatter rounds these, and not the exact binary value. */
final class DecimalDigits {
    private final char[] digits;
    private int count;
    /** How many digits are before the decimal point. Negative if zeros follow it; 1 for zero. */
    int point;

    /** The text has a point and no sign. */
    DecimalDigits(String text) {
        digits = text.toCharArray();
        int exponentAt = text.indexOf('E');
        int end = exponentAt < 0 ? digits.length : exponentAt;
        point = text.indexOf('.') + (exponentAt < 0 ? 0 : Integer.parseInt(text.substring(exponentAt + 1)));
        for (int i = 0; i < end; i++) {
            char c = digits[i];
            if (c == '0' && count == 0) {
                point--;
            } else if (c != '.') {
                digits[count++] = c;
            }
        }
        if (count == 0) {
            point = 1;
        }
    }

    /** Rounds half up, to so many significant digits. */
    void round(long significant) {
        if (significant >= count) {
            return;
        }
        boolean up = significant >= 0 && digits[(int) significant] >= '5';
        count = (int) Math.max(significant, 0);
        if (!up) {
            return;
        }
        while (count > 0 && digits[count - 1] == '9') {
            count--;
        }
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            point++;
        }
    }

    /** Digits from a position, counted from the first significant one. Those on either side are zeros. */
    String slice(int start, int length) {
        char[] slice = new char[length];
        for (int i = 0; i < length; i++) {
            slice[i] = start + i >= 0 && start + i < count ? digits[start + i] : '0';
        }
        return new String(slice);
    }
}
