package java.lang;

import java.util.Objects;

/** Parses and prints the integer types in any radix. */
final class IntegerText {
    private IntegerText() {}

    /** Parses a number from {@code -max - 1} to {@code max}. */
    static long parse(String text, int radix, long max) {
        checkArguments(text, radix);
        return parseSigned(text, radix, max, false);
    }

    static long parse(CharSequence text, int start, int end, int radix, long max) {
        return parseSigned(cut(text, start, end, radix), radix, max, true);
    }

    /** Parses a number from zero to {@code max}, which is itself unsigned. */
    static long parseUnsigned(String text, int radix, long max) {
        checkArguments(text, radix);
        return parseUnsigned(text, radix, max, false);
    }

    static long parseUnsigned(CharSequence text, int start, int end, int radix, long max) {
        return parseUnsigned(cut(text, start, end, radix), radix, max, true);
    }

    private static String cut(CharSequence text, int start, int end, int radix) {
        Objects.checkFromToIndex(start, end, text.length());
        String part = text.subSequence(start, end).toString();
        checkArguments(part, radix);
        return part;
    }

    private static void checkArguments(String text, int radix) {
        if (text == null) {
            throw new NumberFormatException("Cannot parse null string");
        }
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        if (text.value.length == 0) {
            throw malformed(text, radix, 0, false);
        }
    }

    private static long parseSigned(String text, int radix, long max, boolean reportIndex) {
        char[] chars = text.value;
        boolean negative = chars[0] == '-';
        int index = negative || chars[0] == '+' ? 1 : 0;
        // The sum is kept negative, because the negative range is the larger.
        long floor = negative ? -max - 1 : -max;
        long lastSafe = floor / radix;
        long sum = 0;
        do {
            int digit = index < chars.length ? Character.digit(chars[index], radix) : -1;
            if (digit < 0 || sum < lastSafe || sum * radix < floor + digit) {
                throw malformed(text, radix, index, reportIndex);
            }
            sum = sum * radix - digit;
        } while (++index < chars.length);
        return negative ? sum : -sum;
    }

    private static long parseUnsigned(String text, int radix, long max, boolean reportIndex) {
        char[] chars = text.value;
        if (chars[0] == '-') {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        int index = chars[0] == '+' ? 1 : 0;
        long lastSafe = Long.divideUnsigned(max, radix);
        long sum = 0;
        do {
            int digit = index < chars.length ? Character.digit(chars[index], radix) : -1;
            if (digit < 0) {
                throw malformed(text, radix, index, reportIndex);
            }
            if (sum < 0 || sum > lastSafe || Long.compareUnsigned(sum * radix, max - digit) > 0) {
                String type = max < 0 ? "long" : "int";
                throw new NumberFormatException("String value " + text + " exceeds range of unsigned " + type + ".");
            }
            sum = sum * radix + digit;
        } while (++index < chars.length);
        return sum;
    }

    private static NumberFormatException malformed(String text, int radix, int index, boolean reportIndex) {
        return new NumberFormatException(reportIndex
                ? "Error at index " + index + " in: \"" + text + "\""
                : "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
    }

    /** Parses a byte or a short. */
    static int parseNarrow(String text, int radix, int max) {
        int number = Integer.parseInt(text, radix);
        if (number > max || number < -max - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return number;
    }

    /** Parses a number whose prefix, {@code 0x}, {@code #} or {@code 0}, gives its radix. */
    static long decode(String text, long max) {
        if (text.isEmpty()) {
            throw new NumberFormatException("Zero length string");
        }
        int start = isSign(text, 0) ? 1 : 0;
        int radix = 16;
        if (text.startsWith("0x", start) || text.startsWith("0X", start)) {
            start += 2;
        } else if (text.startsWith("#", start)) {
            start++;
        } else if (text.startsWith("0", start) && text.length() > start + 1) {
            start++;
            radix = 8;
        } else {
            radix = 10;
        }
        if (isSign(text, start)) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        String digits = text.substring(start);
        return parse(text.startsWith("-") ? "-".concat(digits) : digits, radix, max);
    }

    private static boolean isSign(String text, int index) {
        return text.startsWith("-", index) || text.startsWith("+", index);
    }

    /** Decodes a byte or a short. */
    static int decodeNarrow(String text, int max) {
        int number = (int) decode(text, Integer.MAX_VALUE);
        if (number > max || number < -max - 1) {
            throw new NumberFormatException("Value " + number + " out of range from input " + text);
        }
        return number;
    }

    /** Decodes a system property, or returns null if it is absent or malformed. */
    static Long decodeProperty(String key, long max) {
        String text = key == null || key.isEmpty() ? null : System.getProperty(key);
        try {
            return text == null ? null : new Long(decode(text, max));
        } catch (NumberFormatException malformed) {
            return null;
        }
    }

    static String signed(long number, int radix) {
        return number < 0 ? "-".concat(unsigned(-number, radix)) : unsigned(number, radix);
    }

    /** A radix that is out of range means ten. */
    static native String unsigned(long number, int radix);
}
