package java.time.format;

/** Numbers of at least two ASCII digits. */
final class IsoPair {
    private IsoPair() {}

    static String of(long value) {
        return value >= 0 && value < 10 ? "0" + value : Long.toString(value);
    }

    /** -1 if there is no such digit. */
    static int digit(CharSequence text, int at) {
        int digit = at < text.length() ? text.charAt(at) - '0' : -1;
        return digit >= 0 && digit <= 9 ? digit : -1;
    }

    /** -1 if there are not two digits. */
    static int read(CharSequence text, int at) {
        int tens = digit(text, at);
        int units = digit(text, at + 1);
        return (tens | units) < 0 ? -1 : tens * 10 + units;
    }
}
