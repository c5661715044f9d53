package java.time;

import java.time.format.DateTimeParseException;
import java.util.Objects;

/** Reads the texts of durations and periods, such as {@code -P2DT3.5S}. */
final class AmountReader {
    private final CharSequence text;
    private final String kind;
    private int at;
    /** Whether any section has been found since the last letter that opens some. */
    private boolean hasSection;
    final boolean isNegated;
    /** Those of the section of seconds, with its sign. */
    int nanos;

    AmountReader(CharSequence text, String kind) {
        this.text = Objects.requireNonNull(text, "text");
        this.kind = kind;
        isNegated = !skip('+') && skip('-');
        if (!skip('P')) {
            throw failure("", null);
        }
    }

    private boolean skip(char wanted) {
        char next = at < text.length() ? text.charAt(at) : 0;
        boolean isThere = next == wanted || wanted >= 'A' && next == wanted + ('a' - 'A');
        at += isThere ? 1 : 0;
        return isThere;
    }

    private int skipDigits() {
        int start = at;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at - start;
    }

    boolean opensTime() {
        boolean opens = skip('T');
        hasSection &= !opens;
        return opens;
    }

    /** The number that comes before this letter, or "0" if another comes next. */
    String section(char letter) {
        int start = at;
        boolean isNegative = !skip('+') && skip('-');
        int count = skipDigits();
        int end = at;
        int fraction = letter == 'S' && (skip('.') || skip(',')) ? skipDigits() : 0;
        if (count == 0 || fraction > 9 || !skip(letter)) {
            at = start;
            return "0";
        }
        nanos = IsoText.digits(text, end + 1, end + 1 + fraction) * (isNegative ? -1 : 1);
        for (; fraction < 9; fraction++) {
            nanos *= 10;
        }
        hasSection = true;
        return text.subSequence(start, end).toString();
    }

    void finish() {
        if (!hasSection || at < text.length()) {
            throw failure("", null);
        }
    }

    DateTimeParseException failure(String detail, RuntimeException cause) {
        return new DateTimeParseException("Text cannot be parsed to a " + kind + detail, text, 0, cause);
    }
}
