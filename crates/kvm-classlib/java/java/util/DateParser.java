package java.util;

/** The deprecated {@code Date.parse}, which gives each number a meaning by its neighbours and by what is still missing. */
final class DateParser {
    private static final int MISSING = Integer.MIN_VALUE;
    private static final String[] WEEKDAYS = {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    private static final String[] MONTHS = {"january", "february", "march", "april", "may", "june", "july", "august",
        "september", "october", "november", "december"};
    private static final String[] UNIVERSAL_ZONES = {"gmt", "ut", "utc"};
    /** Pairs of a standard time and its summer time, westwards from five hours behind. */
    private static final String[] AMERICAN_ZONES = {"est", "edt", "cst", "cdt", "mst", "mdt", "pst", "pdt"};

    private final String text;
    private int at;
    private int year = MISSING;
    private int month = MISSING;
    private int day = MISSING;
    private int hour = MISSING;
    private int minute = MISSING;
    private int second = MISSING;
    private int minutesEast = MISSING;

    DateParser(String text) {
        this.text = text;
        require(text != null);
    }

    private void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("Not a date: " + text);
        }
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : ' ';
    }

    long parse() {
        char punctuation = ' ';
        while (at < text.length()) {
            char c = peek();
            if (c <= ' ' || c == ',') {
                at++;
            } else if (c == '(') {
                skipComment();
            } else if ("/:+-".indexOf(c) >= 0) {
                punctuation = text.charAt(at++);
            } else {
                if (isDigit(c)) {
                    readNumber(punctuation);
                } else {
                    readWord();
                }
                punctuation = ' ';
            }
        }
        require(year != MISSING && month != MISSING && day != MISSING);
        if (year < 100) {
            int earliest = new GregorianCalendar().get(Calendar.YEAR) - 80;
            year = earliest + Math.floorMod(year - earliest, 100);
        }
        TimeZone zone = minutesEast == MISSING ? TimeZone.getDefault() : new BuiltInZone("GMT", minutesEast * 60_000);
        return Date.timeIn(zone, year, month, day, Math.max(hour, 0), Math.max(minute, 0), Math.max(second, 0));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private void skipComment() {
        int depth = 0;
        do {
            char c = text.charAt(at++);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        } while (depth > 0 && at < text.length());
    }

    private void readNumber(char before) {
        int value = 0;
        while (isDigit(peek())) {
            value = value * 10 + text.charAt(at++) - '0';
        }
        char after = peek();
        boolean endsItem = after <= ' ' || after == ',';
        if (before == '+' || before == '-' && year != MISSING) {
            require(minutesEast == MISSING || minutesEast == 0);
            minutesEast = (value < 24 ? value * 60 : value / 100 * 60 + value % 100) * (before == '+' ? 1 : -1);
        } else if (value >= 70) {
            require(year == MISSING && (endsItem || after == '/'));
            year = value;
        } else if (after == ':') {
            require(minute == MISSING);
            putClock(value);
        } else if (after == '/' && month == MISSING) {
            month = value - 1;
            require(month >= 0);
        } else if (after == '/') {
            require(day == MISSING);
            day = value;
        } else {
            require(endsItem || after == '-');
            putAnywhere(value);
        }
    }

    private void putClock(int value) {
        if (hour == MISSING) {
            hour = value;
        } else if (minute == MISSING) {
            minute = value;
        } else {
            second = value;
        }
    }

    private void putAnywhere(int value) {
        if (hour != MISSING && second == MISSING) {
            putClock(value);
        } else if (day == MISSING) {
            day = value;
        } else {
            require(year == MISSING && month != MISSING);
            year = value;
        }
    }

    private void readWord() {
        int start = at++;
        while (peek() < 0x80 && Character.isLetter(peek())) {
            at++;
        }
        String word = text.substring(start, at).toLowerCase(Locale.ROOT);
        require(word.length() > 1);
        int zone = indexOf(word, AMERICAN_ZONES);
        if (zone >= 0) {
            minutesEast = (zone % 2 - zone / 2 - 5) * 60;
        } else if (indexOf(word, UNIVERSAL_ZONES) >= 0) {
            minutesEast = 0;
        } else if (indexOf(word, MONTHS) >= 0) {
            require(month == MISSING);
            month = indexOf(word, MONTHS);
        } else if (word.equals("am") || word.equals("pm")) {
            require(hour >= 1 && hour <= 12);
            hour = hour % 12 + (word.equals("pm") ? 12 : 0);
        } else {
            require(indexOf(word, WEEKDAYS) >= 0);
        }
    }

    /** The last of the names that the word is the start of, or -1. */
    private static int indexOf(String word, String[] names) {
        int index = names.length - 1;
        while (index >= 0 && !names[index].startsWith(word)) {
            index--;
        }
        return index;
    }
}
