// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.FieldPosition;
import java.text.ParsePosition;

/** Seeded random patterns, well-formed and not, which write numbers of every kind and read them back. */
public class RandomDecimalFormats {
    static final int COUNT = Integer.getInteger("count", 400);

    static String affix() {
        return below(2) == 0 ? "" : joined(2, "$", "-", "(", " kg", "'#'", "''", "'o''c'", "\u00A4", "\u00A4\u00A4", "'-'");
    }

    static String half() {
        StringBuilder whole = new StringBuilder("#".repeat(below(4)) + "0".repeat(below(4)));
        if (whole.length() > 0 && below(3) == 0) {
            whole.insert(below(whole.length()), ',');
        }
        String fraction = below(4) == 0 && whole.length() > 0 ? "" : "." + "0".repeat(below(4)) + "#".repeat(below(4));
        String exponent = (whole + fraction).length() > 1 ? oneOf("", "", "", "E0", "E00") : "";
        return affix() + whole + fraction + exponent + oneOf("", "", "", "", "%", "\u2030") + affix();
    }

    static DecimalFormat format() {
        DecimalFormat format = new DecimalFormat(below(4) == 0 ? half() + ";" + half() : half());
        switch (below(16)) {
            case 0 -> format.setMaximumIntegerDigits(below(4) + (format.toPattern().contains("E") ? 1 : 0));
            case 1 -> format.setMinimumIntegerDigits(below(6));
            case 2 -> format.setMaximumFractionDigits(1 + below(25));
            case 3 -> format.setMinimumFractionDigits(below(6));
            case 4 -> format.setMultiplier(oneOf(-1, 2, 7, -10));
            case 5 -> format.setDecimalSeparatorAlwaysShown(true);
            case 6 -> format.setGroupingUsed(!format.isGroupingUsed());
            case 7 -> format.setGroupingSize(below(5));
            case 8 -> format.setNegativePrefix(oneOf("", "'", "minus "));
            default -> { }
        }
        if (below(2) == 0) {
            format.setRoundingMode(oneOf(RoundingMode.values()));
        }
        return format;
    }

    /** Below 2 to the 53, since HotSpot gives some larger doubles more digits than Double.toString does. */
    static double real() {
        return switch (below(5)) {
            case 0 -> oneOf(0.0, -0.0, 0.5, -0.5, 0.05, 0.005, 9.995, 999.5, 1e-30, Double.NaN, 1 / 0.0, -1 / 0.0);
            case 1 -> (below(20_000) - 10_000) / 8.0;
            case 2 -> RANDOM.nextInt() / (double) (1L << below(60));
            default -> Double.parseDouble((below(2000) - 1000) * 5 + "E" + (below(12) - 8));
        };
    }

    static String written(Object number) {
        DecimalFormat format = format();
        FieldPosition field = new FieldPosition(below(2));
        String about = format.toPattern() + " " + format.getRoundingMode() + " " + number + " => ";
        try {
            return about + format.format(number, new StringBuffer(">"), field) + field;
        } catch (ArithmeticException e) {
            return about + e;
        }
    }

    static String read(DecimalFormat format, String text) {
        format.setParseIntegerOnly(below(5) == 0);
        format.setParseBigDecimal(!format.isParseIntegerOnly() && below(4) == 0);
        ParsePosition position = new ParsePosition(0);
        Number value = format.parse(text, position);
        return format.toPattern() + " " + format.getMultiplier() + format.isParseIntegerOnly() + " " + text + " => " + value
                + (value == null ? "" : value.getClass()) + position;
    }

    /** HotSpot misreads an E after the exponent, and a quoted currency sign after a bare one. */
    static String described(String text) {
        String pattern = text.replaceAll("(?<=E0.{0,14})E|(?<=\u00A4')\u00A4", "");
        try {
            DecimalFormat format = new DecimalFormat(pattern);
            return pattern + " => " + format.toPattern() + " " + format.format(-1234.5678) + " " + format.format(0)
                    + " " + format.getMaximumIntegerDigits() + " " + format.getGroupingSize();
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }

    public static void main(String[] args) {
        run("doubles", 2 * COUNT, () -> written(real()));
        run("longs", COUNT, () -> written(anyLong()));
        run("integers", COUNT / 4, () -> written(new BigInteger(below(120), RANDOM).multiply(BigInteger.valueOf(below(3) - 1))));
        run("decimals", COUNT, () -> written(BigDecimal.valueOf(anyLong() / 5 * 5, below(30) - 5)));
        run("patterns", 2 * COUNT,
                () -> described(joined(7, "#", "0", "0", ",", ".", "E", "E0", ";", "%", "'", "-", "x", "\u00A4")));
        run("round trips", COUNT, () -> {
            DecimalFormat format = format();
            format.setRoundingMode(RoundingMode.HALF_EVEN);
            return read(format, below(2) == 0 ? format.format(real()) : format.format(anyLong()));
        });
        run("texts", COUNT, () -> read(new DecimalFormat(oneOf("#,##0.#", "0", "0%", "0;0-", "0x;(0)")),
                oneOf("", "", "-", "(") + joined(5, "0", "1", "25", ",", ".", "E", "E-", "-", "%", "x", ")", "\u0663")));
    }
}
