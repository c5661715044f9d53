package java.util;

/** One {@code %[index$][flags][width][.precision]conversion} of a format. */
final class FormatSpecifier {
    /** The character of each flag, in the order of their bits. The first three are those of FormattableFlags. */
    private static final String FLAG_CHARACTERS = "-^#+ 0,(<";
    static final int LEFT = 1;
    static final int UPPER_CASE = 2;
    static final int ALTERNATE = 4;
    static final int PLUS = 8;
    static final int SPACE = 16;
    static final int ZERO_PAD = 32;
    static final int GROUP = 64;
    static final int PARENTHESES = 128;
    static final int PREVIOUS = 256;
    private static final int NUMERIC = PLUS | SPACE | ZERO_PAD | GROUP | PARENTHESES;

    private final String format;
    final int start;
    /** While parsing, the next character to read. */
    int end;
    FormatSpecifier following;

    /** From 1, or 0 if none is given. */
    int index;
    int flags;
    int width = -1;
    int precision = -1;
    /** In lower case. */
    char conversion;
    private boolean isDate;
    /** The letter after 't'. */
    private char dateField;
    /** The digits between grouping separators in the locale of the number being converted, or 0. */
    int groupSize;

    /** Gives the first of a format's specifiers, or null. */
    static FormatSpecifier parseAll(String format) {
        FormatSpecifier first = null;
        FormatSpecifier last = null;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
            FormatSpecifier next = new FormatSpecifier(format, at);
            if (last == null) {
                first = next;
            } else {
                last.following = next;
            }
            last = next;
        }
        return first;
    }

    private FormatSpecifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;
        char c = peek();
        if (c == 's' || c == 'd' || c == 'n') {
            conversion = c;
            end++;
        } else {
            parse();
            check();
        }
    }

    private char peek() {
        return end < format.length() ? format.charAt(end) : 0;
    }

    /** Gives -1 if there is no digit, and Integer.MIN_VALUE if the number is too large. */
    private int number() {
        long value = -1;
        for (char c; (c = peek()) >= '0' && c <= '9'; end++) {
            value = value < 0 ? c - '0' : value > Integer.MAX_VALUE ? value : value * 10 + c - '0';
        }
        return value > Integer.MAX_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    private static boolean isConversion(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '%';
    }

    private void parse() {
        int givenIndex = number();
        if (givenIndex != -1 && peek() == '$') {
            end++;
        } else {
            givenIndex = -1;
            end = start + 1;
        }
        int repeated = 0;
        for (int bit; (bit = FLAG_CHARACTERS.indexOf(peek())) >= 0 && 1 << bit != UPPER_CASE; end++) {
            repeated = repeated != 0 ? repeated : flags & 1 << bit;
            flags |= 1 << bit;
        }
        width = number();
        boolean hasPoint = peek() == '.';
        if (hasPoint) {
            end++;
            precision = number();
        }
        conversion = peek();
        if (!isConversion(conversion) || hasPoint && precision == -1) {
            end = start + 1;
            throw new UnknownFormatConversionException(end < format.length() ? String.valueOf(peek()) : "%");
        }
        end++;
        if (givenIndex == 0 || givenIndex < -1) {
            throw new IllegalFormatArgumentIndexException(givenIndex);
        }
        index = Math.max(givenIndex, 0);
        if (repeated != 0) {
            throw new DuplicateFormatFlagsException(flagText(repeated));
        }
        if (width < -1) {
            throw new IllegalFormatWidthException(width);
        }
        if (precision < -1) {
            throw new IllegalFormatPrecisionException(precision);
        }
        parseConversion();
    }

    private void parseConversion() {
        isDate = (conversion == 't' || conversion == 'T') && isConversion(peek());
        if (!isDate && "sdfxcbeghoan%SXCBEGHA".indexOf(conversion) < 0) {
            throw new UnknownFormatConversionException(String.valueOf(conversion));
        }
        if (conversion >= 'A' && conversion <= 'Z') {
            flags |= UPPER_CASE;
            conversion += 'a' - 'A';
        }
        if (isDate) {
            dateField = format.charAt(end++);
        }
    }

    private void check() {
        switch (conversion) {
            case 't':
                refusePrecision();
                if (DateFormat.FIELDS.indexOf(dateField) < 0) {
                    throw new UnknownFormatConversionException("t" + dateField);
                }
                refuse(ALTERNATE | NUMERIC);
                requireWidthFor(LEFT);
                break;
            case 'c':
                refusePrecision();
                refuse(ALTERNATE | NUMERIC);
                requireWidthFor(LEFT);
                break;
            case 'b':
            case 'h':
            case 's':
                refuse(conversion == 's' ? 0 : ALTERNATE);
                requireWidthFor(LEFT);
                refuse(NUMERIC);
                break;
            case '%':
            case 'n':
                refusePrecision();
                if (conversion == 'n' && width != -1) {
                    throw new IllegalFormatWidthException(width);
                }
                if (flags != 0 && (conversion == 'n' || flags != LEFT)) {
                    throw new IllegalFormatFlagsException(flagText(flags));
                }
                requireWidthFor(LEFT);
                break;
            default:
                checkNumeric();
        }
    }

    private void checkNumeric() {
        requireWidthFor(LEFT | ZERO_PAD);
        if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZERO_PAD)) {
            throw new IllegalFormatFlagsException(flagText(flags));
        }
        if (conversion == 'd' || conversion == 'o' || conversion == 'x') {
            refusePrecision();
        }
        if (conversion == 'd' || conversion == 'g') {
            refuse(ALTERNATE);
        } else if (conversion != 'f') {
            refuse(conversion == 'a' ? PARENTHESES | GROUP : GROUP);
        }
    }

    private void refusePrecision() {
        if (precision != -1) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    private void requireWidthFor(int padding) {
        if (width == -1 && has(padding)) {
            throw new MissingFormatWidthException(toString());
        }
    }

    void refuse(int unfit) {
        if (has(unfit)) {
            throw new FormatFlagsConversionMismatchException(flagText(flags & unfit), letter());
        }
    }

    boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    boolean takesArgument() {
        return conversion != '%' && conversion != 'n';
    }

    private char letter() {
        return isDate ? dateField : conversion;
    }

    IllegalFormatException mismatch(Object argument) {
        return new IllegalFormatConversionException(letter(), argument.getClass());
    }

    String format(Object argument, Locale locale) {
        String text = convert(argument, locale == null ? Locale.US : locale);
        if (flags == 0 && width == -1) {
            return text;
        }
        if (has(UPPER_CASE)) {
            boolean isNumber = argument != null && "xega".indexOf(conversion) >= 0;
            text = text.toUpperCase(isNumber ? Locale.ROOT : locale == null ? Locale.forFormats() : locale);
        }
        if (text.length() >= width) {
            return text;
        }
        String padding = " ".repeat(width - text.length());
        return has(LEFT) ? text.concat(padding) : padding.concat(text);
    }

    private String convert(Object argument, Locale locale) {
        switch (conversion) {
            case 'n':
                return System.lineSeparator();
            case '%':
                return "%";
            case 'b':
                return cut(argument instanceof Boolean ? argument.toString() : String.valueOf(argument != null));
            case 's':
                refuse(ALTERNATE);
                return cut(String.valueOf(argument == null ? null : (Object) argument.toString()));
            default:
                return argument == null ? cut("null") : convertPresent(argument, locale);
        }
    }

    private String convertPresent(Object argument, Locale locale) {
        switch (conversion) {
            case 'd':
                return symbols(locale).localise(NumberFormat.integer(this, argument));
            case 'o':
            case 'x':
                return NumberFormat.integer(this, argument);
            case 'a':
                return NumberFormat.floating(this, argument);
            case 'h':
                return cut(Integer.toHexString(argument.hashCode()));
            case 'c':
                return character(argument);
            case 't':
                return DateFormat.format(this, dateField, argument, locale);
            default:
                return symbols(locale).localise(NumberFormat.floating(this, argument));
        }
    }

    private NumberSymbols symbols(Locale locale) {
        NumberSymbols symbols = locale.numberSymbols();
        groupSize = symbols.groupSize;
        return symbols;
    }

    private String cut(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String character(Object argument) {
        if (argument instanceof Character) {
            return argument.toString();
        }
        if (!(argument instanceof Integer || argument instanceof Short || argument instanceof Byte)) {
            throw mismatch(argument);
        }
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return Character.toString(codePoint);
    }

    private static String flagText(int flags) {
        StringBuilder text = new StringBuilder();
        for (int bit = 0; flags >> bit != 0; bit++) {
            if ((flags >> bit & 1) != 0) {
                text.append(FLAG_CHARACTERS.charAt(bit));
            }
        }
        return text.toString();
    }

    /** As exceptions show it, with the flags before the index. */
    @Override
    public String toString() {
        return "%" + flagText(flags & ~UPPER_CASE) + (index > 0 && !has(PREVIOUS) ? index + "$" : "")
                + (width >= 0 ? width : "") + (precision >= 0 ? "." + precision : "")
                + (isDate ? has(UPPER_CASE) ? "T" : "t" : "")
                + (has(UPPER_CASE) ? Character.toUpperCase(letter()) : letter());
    }
}
