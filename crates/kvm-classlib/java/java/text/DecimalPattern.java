package java.text;

/** Sets a {@link DecimalFormat} from a pattern, or gives the pattern of one. */
final class DecimalPattern {
    private final DecimalFormat format;
    private final boolean isLocalised;
    // The pattern's special characters, which are the format's own symbols in a localised one.
    private final char zero;
    private final char optional;
    private final char point;
    private final char group;
    private final char separator;
    private final String exponent;
    private final String minus;
    private final String percent;
    private final String perMille;

    private String pattern;
    private int index;
    private int multiplier;
    private boolean isMoney;
    // The digits must be optional ones, then zeros, then optional ones again.
    private int leading;
    private int zeros;
    private int trailing;
    /** The digits before the point, or -1 if there is no point. */
    private int beforePoint = -1;
    /** The digits between the last grouping separator and the point, or -1 if there is no separator. */
    private int groupSize = -1;
    private int exponentDigits;

    private DecimalPattern(DecimalFormat format, boolean isLocalised) {
        this.format = format;
        this.isLocalised = isLocalised;
        DecimalFormatSymbols symbols = format.symbols;
        zero = isLocalised ? symbols.zero : '0';
        optional = isLocalised ? symbols.digit : '#';
        point = isLocalised ? symbols.point : '.';
        group = isLocalised ? symbols.group : ',';
        separator = isLocalised ? symbols.patternSeparator : ';';
        exponent = isLocalised ? symbols.exponent : "E";
        minus = isLocalised ? symbols.minus : "-";
        percent = isLocalised ? symbols.percent : "%";
        perMille = isLocalised ? symbols.perMille : "\u2030";
    }

    static void apply(DecimalFormat format, String pattern, boolean isLocalised) {
        new DecimalPattern(format, isLocalised).apply(pattern);
    }

    static String describe(DecimalFormat format, boolean isLocalised) {
        return new DecimalPattern(format, isLocalised).describe();
    }

    private void apply(String text) {
        pattern = text;
        StringBuilder prefix = new StringBuilder();
        StringBuilder suffix = new StringBuilder();
        readHalf(prefix, suffix, true);
        int positiveMultiplier = multiplier;
        int total = leading + zeros + trailing;
        // With no zero in the pattern, the digit beside the point counts as one.
        if (zeros == 0 && leading > 0 && beforePoint >= 0) {
            leading = Math.max(beforePoint, 1) - 1;
            zeros = 1;
        }
        boolean isPointMisplaced = beforePoint < 0 ? trailing > 0 : beforePoint < leading || beforePoint > leading + zeros;
        if (isPointMisplaced || groupSize == 0) {
            throw fault("Malformed");
        }
        Affix positivePrefix = new Affix(prefix.toString());
        Affix positiveSuffix = new Affix(suffix.toString());
        if (index < pattern.length()) {
            prefix.setLength(0);
            suffix.setLength(0);
            readHalf(prefix, suffix, false);
        }
        boolean needsMinus = positivePrefix.code.contentEquals(prefix) && positiveSuffix.code.contentEquals(suffix);
        format.prefix = positivePrefix;
        format.suffix = positiveSuffix;
        format.negativePrefix = needsMinus ? positivePrefix.afterMinus() : new Affix(prefix.toString());
        format.negativeSuffix = needsMinus ? positiveSuffix : new Affix(suffix.toString());
        format.isMoney = isMoney;
        setDigits(total, positiveMultiplier);
    }

    private void setDigits(int total, int positiveMultiplier) {
        int whole = beforePoint < 0 ? total : beforePoint;
        format.exponentDigits = exponentDigits;
        format.pointAlways = beforePoint == 0 || beforePoint == total;
        format.leastWhole = whole - leading;
        format.mostWhole = exponentDigits > 0 ? whole : Integer.MAX_VALUE;
        format.leastFraction = beforePoint < 0 ? 0 : leading + zeros - whole;
        format.mostFraction = pattern.isEmpty() ? DecimalFormat.FRACTION_DIGITS_OF_DOUBLE : total - whole;
        if (!pattern.isEmpty()) {
            format.grouping = groupSize > 0;
            format.groupSize = Math.max(groupSize, 0);
            format.multiplier = positiveMultiplier;
        }
    }

    private IllegalArgumentException fault(String start) {
        return new IllegalArgumentException(start + " pattern \"" + pattern + '"');
    }

    private boolean skip(String text) {
        boolean found = pattern.startsWith(text, index);
        index += found ? text.length() : 0;
        return found;
    }

    private boolean isPartOfNumber(char c) {
        return c == optional || c == zero || c == group || c == point;
    }

    /** As on HotSpot, digits and separators count wherever they are, so the point of "0 sq. ft" is the number's. */
    private void readHalf(StringBuilder prefix, StringBuilder suffix, boolean isPositive) {
        StringBuilder affix = prefix;
        boolean isQuoted = false;
        multiplier = 1;
        while (index < pattern.length()) {
            char c = pattern.charAt(index);
            if (skip("''")) {
                affix.append("''");
            } else if (skip("'")) {
                isQuoted = !isQuoted;
            } else if (isQuoted) {
                affix.append(pattern.charAt(index++));
            } else if (isPartOfNumber(c)) {
                readNumber(isPositive);
                affix = suffix;
            } else if (c != separator) {
                readSign(affix);
            } else if (affix == suffix && isPositive) {
                index++;
                return;
            } else {
                throw fault("Unquoted special character '" + c + "' in");
            }
        }
        if (isQuoted) {
            throw fault("Malformed");
        }
    }

    private void readSign(StringBuilder affix) {
        int factor = skip(percent) ? 100 : skip(perMille) ? 1000 : 1;
        if (factor > 1) {
            if (multiplier > 1) {
                throw fault("Too many percent/per mille characters in");
            }
            multiplier = factor;
            affix.append(Affix.SIGN).append(factor == 100 ? '%' : Affix.PER_MILLE);
        } else if (skip("\u00A4")) {
            isMoney = true;
            affix.append(Affix.SIGN).append(skip("\u00A4") ? Affix.CURRENCY_CODE : Affix.CURRENCY);
        } else if (skip(minus)) {
            affix.append(Affix.SIGN).append('-');
        } else {
            affix.append(pattern.charAt(index++));
        }
    }

    /** The number of the negative half is only passed over. */
    private void readNumber(boolean isPositive) {
        while (index < pattern.length()) {
            if (isPartOfNumber(pattern.charAt(index))) {
                char c = pattern.charAt(index++);
                if (isPositive) {
                    count(c);
                }
            } else if (exponent.isEmpty() || !skip(exponent)) {
                return;
            } else if (isPositive) {
                readExponent();
                return;
            }
        }
    }

    private void count(char c) {
        if (c == optional || c == zero) {
            if (c == zero && trailing > 0) {
                throw fault("Unexpected '0' in");
            }
            trailing += c == optional && zeros > 0 ? 1 : 0;
            leading += c == optional && zeros == 0 ? 1 : 0;
            zeros += c == optional ? 0 : 1;
            groupSize += groupSize >= 0 && beforePoint < 0 ? 1 : 0;
        } else if (c == group) {
            groupSize = 0;
        } else if (beforePoint < 0) {
            beforePoint = leading + zeros + trailing;
        } else {
            throw fault("Multiple decimal separators in");
        }
    }

    private void readExponent() {
        if (exponentDigits > 0) {
            throw fault("Multiple exponential symbols in");
        }
        while (skip(String.valueOf(zero))) {
            exponentDigits++;
        }
        if (leading + zeros == 0 || exponentDigits == 0) {
            throw fault("Malformed exponential");
        }
    }

    private String describe() {
        String number = describeNumber();
        String positive = describe(format.prefix) + number + describe(format.suffix);
        boolean isNegativeImplied = isSame(format.negativeSuffix, format.suffix)
                && isSame(format.negativePrefix, format.prefix.afterMinus());
        return isNegativeImplied ? positive
                : positive + separator + describe(format.negativePrefix) + number + describe(format.negativeSuffix);
    }

    private boolean isSame(Affix one, Affix other) {
        return one.isLiteral || other.isLiteral ? one.text(format.symbols).equals(other.text(format.symbols))
                : one.code.equals(other.code);
    }

    private String describeNumber() {
        StringBuilder text = new StringBuilder();
        int size = format.groupSize;
        int whole = format.exponentDigits > 0 ? format.mostWhole : Math.max(size, format.leastWhole) + 1;
        for (int left = whole; left > 0; left--) {
            if (left < whole && format.grouping && size > 0 && left % size == 0) {
                text.append(isLocalised ? format.group() : group);
            }
            text.append(left <= format.leastWhole ? zero : optional);
        }
        if (format.mostFraction > 0 || format.pointAlways) {
            text.append(isLocalised ? format.point() : point);
        }
        text.repeat(zero, format.leastFraction).repeat(optional, format.mostFraction - format.leastFraction);
        if (format.exponentDigits > 0) {
            text.append(exponent).repeat(zero, format.exponentDigits);
        }
        return text.toString();
    }

    private String describe(Affix affix) {
        StringBuilder text = new StringBuilder();
        for (int start = 0, end; start < affix.code.length(); start = end + 2) {
            end = affix.code.indexOf(Affix.SIGN, start);
            end = end < 0 ? affix.code.length() : end;
            String literal = affix.code.substring(start, end);
            text.append(needsQuotes(literal) ? '\'' + literal + '\'' : literal);
            if (end < affix.code.length()) {
                text.append(describeSign(affix.code.charAt(end + 1)));
            }
        }
        return text.toString();
    }

    private String describeSign(char sign) {
        switch (sign) {
            case '-': return minus;
            case '%': return percent;
            case Affix.PER_MILLE: return perMille;
            case Affix.CURRENCY: return "\u00A4";
            case Affix.CURRENCY_CODE: return "\u00A4\u00A4";
            default: return "''";
        }
    }

    private boolean needsQuotes(String literal) {
        for (char c : literal.toCharArray()) {
            if (isPartOfNumber(c) || c == separator || c == Affix.CURRENCY) {
                return true;
            }
        }
        return literal.contains(minus) || literal.contains(percent) || literal.contains(perMille);
    }
}
