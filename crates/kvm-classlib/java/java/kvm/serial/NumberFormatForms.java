package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.kvm.Members;
import java.math.RoundingMode;
import java.text.ChoiceFormat;
import java.text.CompactNumberFormat;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Format;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;
import java.util.Objects;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

/** The formats of numbers, and their symbols. */
final class NumberFormatForms {
    /** Each limit's name in streams, its name there as a byte, and its name here. */
    private static final String[][] LIMITS = {
        {"maximumIntegerDigits", "maxIntegerDigits", "mostWhole"},
        {"minimumIntegerDigits", "minIntegerDigits", "leastWhole"},
        {"maximumFractionDigits", "maxFractionDigits", "mostFraction"},
        {"minimumFractionDigits", "minFractionDigits", "leastFraction"},
    };
    private static final String LIMIT_FIELDS = "maximumFractionDigits:I maximumIntegerDigits:I "
            + "minimumFractionDigits:I minimumIntegerDigits:I serialVersionOnStream:I ";
    private static final int[] LIMITS_OF_DOUBLE = {309, 309, 340, 340};
    /** Each affix's name in streams as text and as a pattern, and its name here. */
    private static final String[][] AFFIXES = {
        {"positivePrefix", "posPrefixPattern", "prefix"},
        {"positiveSuffix", "posSuffixPattern", "suffix"},
        {"negativePrefix", "negPrefixPattern", "negativePrefix"},
        {"negativeSuffix", "negSuffixPattern", "negativeSuffix"},
    };
    private static final String[][] CHARACTERS = {
        {"decimalSeparator", "point"}, {"digit", "digit"}, {"groupingSeparator", "group"}, {"zeroDigit", "zero"},
        {"monetaryGroupingSeparator", "moneyGroup"}, {"monetarySeparator", "moneyPoint"},
        {"patternSeparator", "patternSeparator"},
    };
    private static final String[][] TEXTS = {
        {"NaN", "nan"}, {"infinity", "infinity"}, {"exponentialSeparator", "exponent"}, {"minusSignText", "minus"},
        {"perMillText", "perMille"}, {"percentText", "percent"}, {"currencySymbol", "currencySymbol"},
        {"intlCurrencySymbol", "currencyCode"},
    };

    private NumberFormatForms() {}

    static void register() {
        Form format = add(Format.class, -299282585814624189L).blank(() -> null).builds(parts -> parts.self);
        Form number = add(NumberFormat.class, -2308460125733713944L).extending(format).withData()
                .fields(LIMIT_FIELDS + "groupingUsed:Z maxFractionDigits:B maxIntegerDigits:B minFractionDigits:B "
                        + "minIntegerDigits:B parseIntegerOnly:Z")
                .blank(() -> new ChoiceFormat(""))
                .writes(NumberFormatForms::takeApart)
                .builds(parts -> limit(new ChoiceFormat(""), parts));
        add(ChoiceFormat.class, 1795184449645032964L).extending(number)
                .fields("choiceFormats:[" + STRING + " choiceLimits:[D")
                .writes((choice, parts) -> parts.put("choiceFormats", choice.getFormats())
                        .put("choiceLimits", choice.getLimits()))
                .builds(parts -> limit(new ChoiceFormat(parts.get("choiceLimits", double[].class),
                        parts.get("choiceFormats", String[].class)), parts));
        add(DecimalFormat.class, 864413376551465018L).extending(number)
                .fields(LIMIT_FIELDS + strings(AFFIXES, 0) + strings(AFFIXES, 1) + "decimalSeparatorAlwaysShown:Z "
                        + "groupingSize:B minExponentDigits:B multiplier:I parseBigDecimal:Z parseStrict:Z "
                        + "useExponentialNotation:Z roundingMode:Ljava/math/RoundingMode; "
                        + "symbols:Ljava/text/DecimalFormatSymbols;")
                .blank(NumberFormatForms::plainFormat)
                .writes(NumberFormatForms::takeApart)
                .builds(NumberFormatForms::buildDecimalFormat);
        add(CompactNumberFormat.class, 7128367218649234678L).extending(number)
                .fields("groupingSize:B parseBigDecimal:Z parseStrict:Z compactPatterns:[" + STRING + " decimalPattern:"
                        + STRING + " pluralRules:" + STRING + " roundingMode:Ljava/math/RoundingMode; "
                        + "symbols:Ljava/text/DecimalFormatSymbols;")
                .blank(() -> NumberFormat.getCompactNumberInstance(Locale.ROOT, NumberFormat.Style.SHORT))
                .writes(NumberFormatForms::takeApart)
                .builds(NumberFormatForms::buildCompactFormat);
        add(Currency.class, -158308464356906721L).fields("currencyCode:" + STRING)
                .writes((currency, parts) -> parts.put("currencyCode", currency.getCurrencyCode()))
                .builds(parts -> Currency.getInstance(parts.text("currencyCode")));
        add(DecimalFormatSymbols.class, 5772796243397350300L)
                .fields(strings(TEXTS, 0) + "decimalSeparator:C digit:C exponential:C groupingSeparator:C minusSign:C "
                        + "monetaryGroupingSeparator:C monetarySeparator:C patternSeparator:C perMill:C percent:C "
                        + "serialVersionOnStream:I zeroDigit:C locale:Ljava/util/Locale;")
                .blank(() -> new DecimalFormatSymbols(Locale.ROOT))
                .writes(NumberFormatForms::takeApart)
                .builds(NumberFormatForms::buildSymbols);
    }

    private static String strings(String[][] rows, int column) {
        StringBuilder layout = new StringBuilder();
        for (String[] row : rows) {
            layout.append(row[column]).append(':').append(STRING).append(' ');
        }
        return layout.toString();
    }

    private static DecimalFormat plainFormat() {
        return new DecimalFormat("0", new DecimalFormatSymbols(Locale.ROOT));
    }

    /** This level of a {@code DecimalFormat} has the limits that hold for a double. */
    private static void takeApart(NumberFormat format, Parts parts) {
        Form level = LibraryForms.of(NumberFormat.class);
        for (int i = 0; i < LIMITS.length; i++) {
            int limit = Inside.get(format, LIMITS[i][2]);
            int own = format instanceof DecimalFormat ? Math.min(limit, LIMITS_OF_DOUBLE[i]) : limit;
            parts.put(LIMITS[i][0], limit).put(level.field(LIMITS[i][0]), own)
                    .put(LIMITS[i][1], (byte) Math.min(limit, Byte.MAX_VALUE));
        }
        parts.put(level.field("serialVersionOnStream"), 1).put("groupingUsed", Inside.get(format, "grouping"))
                .put("parseIntegerOnly", Inside.get(format, "parsesIntegersOnly"));
    }

    private static <T extends NumberFormat> T limit(T format, Parts parts) throws InvalidObjectException {
        int[] limits = new int[LIMITS.length];
        for (int i = 0; i < limits.length; i++) {
            limits[i] = parts.getOr(LIMITS[i][0], (int) parts.<Byte>getOr(LIMITS[i][1], (byte) 0));
            Inside.set(format, LIMITS[i][2], limits[i]);
        }
        if (limits[1] > limits[0] || limits[3] > limits[2] || limits[1] < 0 || limits[3] < 0) {
            throw new InvalidObjectException("Digit count range invalid");
        }
        format.setGroupingUsed(parts.is("groupingUsed"));
        format.setParseIntegerOnly(parts.is("parseIntegerOnly"));
        return format;
    }

    private static void takeApart(DecimalFormat format, Parts parts) {
        String[] texts = {
            format.getPositivePrefix(), format.getPositiveSuffix(), format.getNegativePrefix(),
            format.getNegativeSuffix(),
        };
        Object[] affixes = new Object[AFFIXES.length];
        String[] patterns = new String[AFFIXES.length];
        for (int i = 0; i < affixes.length; i++) {
            affixes[i] = Inside.get(format, AFFIXES[i][2]);
            boolean isLiteral = Inside.get(affixes[i], "isLiteral");
            // Which strings are the same object shows in what a stream refers back to.
            patterns[i] = isLiteral ? null : i == 3 && affixes[3] == affixes[1] ? patterns[1]
                    : fresh(patternOf(Inside.get(affixes[i], "code")));
            parts.put(AFFIXES[i][0], isLiteral ? texts[i] : fresh(texts[i])).put(AFFIXES[i][1], patterns[i]);
        }
        int exponentDigits = Inside.get(format, "exponentDigits");
        parts.put("decimalSeparatorAlwaysShown", format.isDecimalSeparatorAlwaysShown())
                .put("groupingSize", (byte) format.getGroupingSize()).put("minExponentDigits", (byte) exponentDigits)
                .put("useExponentialNotation", exponentDigits > 0).put("multiplier", format.getMultiplier())
                .put("parseBigDecimal", format.isParseBigDecimal()).put("parseStrict", format.isStrict())
                .put("serialVersionOnStream", 4).put("roundingMode", format.getRoundingMode())
                .put("symbols", Inside.get(format, "symbols"));
    }

    static String fresh(String text) {
        return text.isEmpty() ? "" : new String(text);
    }

    /** A stream marks signs as an {@code Affix} does, but for the code of a currency. */
    private static String patternOf(String code) {
        StringBuilder pattern = new StringBuilder();
        for (int at = 0; at < code.length(); at++) {
            pattern.append(code.charAt(at));
            if (code.charAt(at) == '\'') {
                pattern.append(code.charAt(++at) == 'C' ? "\u00A4\u00A4" : code.substring(at, at + 1));
            }
        }
        return pattern.toString();
    }

    private static String codeOf(String pattern) {
        StringBuilder code = new StringBuilder();
        for (int at = 0; at < pattern.length(); at++) {
            if (pattern.startsWith("'\u00A4\u00A4", at)) {
                code.append("'C");
                at += 2;
            } else if (pattern.charAt(at) == '\'') {
                code.append(pattern.charAt(++at) == 'C' ? "" : "'").append(pattern.charAt(at));
            } else {
                code.append(pattern.charAt(at));
            }
        }
        return code.toString();
    }

    private static DecimalFormat buildDecimalFormat(Parts parts) throws IOException {
        DecimalFormat format = limit(plainFormat(), parts);
        Object[] affixes = new Object[AFFIXES.length];
        for (int i = 0; i < affixes.length; i++) {
            String pattern = parts.text(AFFIXES[i][1]);
            String code = pattern == null ? parts.text(AFFIXES[i][0]).replace("'", "''") : codeOf(pattern);
            affixes[i] = Inside.set(Members.allocate(Inside.type("java/text/Affix")), "code", code);
            Inside.set(affixes[i], "isLiteral", pattern == null);
            boolean isShared = i == 3 && pattern != null && pattern == parts.get(AFFIXES[1][1], String.class);
            Inside.set(format, AFFIXES[i][2], affixes[isShared ? 1 : i]);
        }
        if (parts.is("useExponentialNotation")) {
            Inside.set(format, "exponentDigits", Math.max(parts.<Byte>getOr("minExponentDigits", (byte) 1), 1));
        }
        byte groupSize = parts.getOr("groupingSize", (byte) 3);
        format.setGroupingSize(groupSize < 0 ? 3 : groupSize);
        format.setDecimalSeparatorAlwaysShown(parts.is("decimalSeparatorAlwaysShown"));
        format.setMultiplier(parts.getInt("multiplier"));
        format.setParseBigDecimal(parts.is("parseBigDecimal"));
        format.setStrict(parts.is("parseStrict"));
        RoundingMode rounding = parts.get("roundingMode", RoundingMode.class);
        format.setRoundingMode(rounding == null ? RoundingMode.HALF_EVEN : rounding);
        return Inside.set(format, "symbols", Objects.requireNonNull(parts.get("symbols", DecimalFormatSymbols.class)));
    }

    private static void takeApart(CompactNumberFormat format, Parts parts) {
        for (String name : "decimalPattern pluralRules roundingMode symbols parseBigDecimal".split(" ")) {
            parts.put(name, Inside.get(format, name));
        }
        parts.put("groupingSize", (byte) format.getGroupingSize()).put("parseStrict", format.isStrict())
                .put("compactPatterns", Inside.copyOf(Inside.get(format, "compactPatterns")));
    }

    private static CompactNumberFormat buildCompactFormat(Parts parts) throws IOException {
        String[] patterns = parts.get("compactPatterns", String[].class);
        for (String pattern : patterns) {
            parts.spend(pattern.length());
        }
        CompactNumberFormat format = new CompactNumberFormat(parts.text("decimalPattern"),
                parts.get("symbols", DecimalFormatSymbols.class), patterns,
                Objects.toString(parts.text("pluralRules"), ""));
        format.setGroupingSize(parts.<Byte>getOr("groupingSize", (byte) 0));
        format.setParseBigDecimal(parts.is("parseBigDecimal"));
        format.setStrict(parts.is("parseStrict"));
        format.setRoundingMode(parts.get("roundingMode", RoundingMode.class));
        return limit(format, parts);
    }

    private static void takeApart(DecimalFormatSymbols symbols, Parts parts) {
        for (String[] names : CHARACTERS) {
            parts.put(names[0], Inside.get(symbols, names[1]));
        }
        for (String[] names : TEXTS) {
            String text = Inside.get(symbols, names[1]);
            // The JDK's symbols of one locale share their strings.
            parts.put(names[0], text == null ? null : text.intern());
        }
        parts.put("exponential", (symbols.getExponentSeparator() + 'E').charAt(0))
                .put("minusSign", symbols.getMinusSign()).put("perMill", symbols.getPerMill())
                .put("percent", symbols.getPercent()).put("serialVersionOnStream", 5)
                .put("locale", symbols.getLocale());
    }

    /** Older streams lack some fields, and the others stand in for them. */
    private static DecimalFormatSymbols buildSymbols(Parts parts) throws IOException {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.ROOT);
        symbols.setMonetaryDecimalSeparator(parts.getOr("decimalSeparator", '.'));
        symbols.setMonetaryGroupingSeparator(parts.getOr("groupingSeparator", ','));
        symbols.setExponentSeparator(String.valueOf(parts.<Character>getOr("exponential", 'E')));
        symbols.setMinusSign(parts.getOr("minusSign", '-'));
        symbols.setPerMill(parts.getOr("perMill", '\u2030'));
        symbols.setPercent(parts.getOr("percent", '%'));
        for (String[] names : CHARACTERS) {
            Inside.set(symbols, names[1], parts.<Character>getOr(names[0], Inside.get(symbols, names[1])));
        }
        for (String[] names : TEXTS) {
            String text = parts.get(names[0], String.class);
            if (text != null && text.isEmpty() && names[0].endsWith("Text")) {
                throw new InvalidObjectException("'char' and 'String' representations of a symbol differ");
            } else if (text != null) {
                Inside.set(symbols, names[1], text);
            }
        }
        if (Inside.get(symbols, "currencySymbol") == null) {
            Inside.set(symbols, "currencyCode", null);
        }
        Locale locale = parts.get("locale", Locale.class);
        return Inside.set(symbols, "locale", locale != null ? locale : Locale.ROOT);
    }
}
