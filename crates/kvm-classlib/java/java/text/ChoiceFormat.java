package java.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gives each range of numbers a text. */
public class ChoiceFormat extends NumberFormat {
    private static final char AT_MOST = '\u2264';
    private static final String INFINITY = "\u221E";

    private double[] limits;
    private String[] texts;

    public ChoiceFormat(String pattern) {
        compile(pattern);
    }

    public ChoiceFormat(double[] limits, String[] texts) {
        choose(limits, texts);
    }

    public void applyPattern(String pattern) {
        compile(pattern);
    }

    private void compile(String pattern) {
        List<Double> newLimits = new ArrayList<>();
        List<String> newTexts = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        boolean isQuoted = false;
        boolean isInText = false;
        double limit = 0;
        double last = Double.NaN;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                piece.append(pattern.charAt(at++));
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (!isQuoted && !isInText && (c == '<' || c == '#' || c == AT_MOST)) {
                limit = limitOf(piece.toString(), c == '<');
                if (limit <= last) {
                    throw new IllegalArgumentException("Incorrect order of intervals, must be in ascending order");
                }
                piece.setLength(0);
                isInText = true;
            } else if (!isQuoted && c == '|') {
                if (!isInText) {
                    continue;
                }
                newLimits.add(last = limit);
                newTexts.add(piece.toString());
                piece.setLength(0);
                isInText = false;
            } else {
                piece.append(c);
            }
        }
        if (isInText) {
            newLimits.add(limit);
            newTexts.add(piece.toString());
        }
        limits = new double[newLimits.size()];
        Arrays.setAll(limits, newLimits::get);
        texts = newTexts.toArray(new String[0]);
    }

    private static double limitOf(String number, boolean isExcluded) {
        if (number.isEmpty()) {
            throw new IllegalArgumentException("Each interval must contain a number before a format");
        }
        double limit = number.equals(INFINITY) ? Double.POSITIVE_INFINITY
                : number.equals("-" + INFINITY) ? Double.NEGATIVE_INFINITY : Double.parseDouble(number);
        return isExcluded && !Double.isInfinite(limit) ? nextDouble(limit) : limit;
    }

    public String toPattern() {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < limits.length; i++) {
            pattern.append(i > 0 ? "|" : "");
            double limit = limits[i];
            double below = previousDouble(limit);
            // It is written in the way that is nearer to a whole number.
            if (Math.abs(Math.IEEEremainder(limit, 1)) < Math.abs(Math.IEEEremainder(below, 1))) {
                pattern.append(limit).append('#');
            } else {
                pattern.append(!Double.isInfinite(limit) ? below : limit > 0 ? INFINITY : "-" + INFINITY).append('<');
            }
            String text = texts[i];
            boolean needsQuotes = text.contains("<") || text.contains("#") || text.contains("|")
                    || text.indexOf(AT_MOST) >= 0;
            String quote = needsQuotes ? "'" : "";
            pattern.append(quote).append(text.replace("'", "''")).append(quote);
        }
        return pattern.toString();
    }

    public void setChoices(double[] limits, String[] texts) {
        choose(limits, texts);
    }

    private void choose(double[] newLimits, String[] newTexts) {
        if (newLimits.length != newTexts.length) {
            throw new IllegalArgumentException("Input arrays must be of the same length.");
        }
        limits = newLimits.clone();
        texts = newTexts.clone();
    }

    public double[] getLimits() {
        return limits.clone();
    }

    public Object[] getFormats() {
        return texts.clone();
    }

    @Override
    public StringBuffer format(long number, StringBuffer out, FieldPosition field) {
        return format((double) number, out, field);
    }

    @Override
    public StringBuffer format(double number, StringBuffer out, FieldPosition field) {
        int reached = 0;
        while (reached < limits.length && number >= limits[reached]) {
            reached++;
        }
        return out.append(texts[Math.max(reached - 1, 0)]);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        int start = position.getIndex();
        int longest = 0;
        double number = Double.NaN;
        for (int i = 0; i < texts.length; i++) {
            if (texts[i].length() > longest && text.startsWith(texts[i], start)) {
                longest = texts[i].length();
                number = limits[i];
            }
        }
        position.setIndex(start + longest);
        if (longest == 0) {
            position.setErrorIndex(start);
        }
        return number;
    }

    public static final double nextDouble(double value) {
        return Math.nextUp(value);
    }

    public static final double previousDouble(double value) {
        return Math.nextDown(value);
    }

    public static double nextDouble(double value, boolean upwards) {
        return upwards ? nextDouble(value) : previousDouble(value);
    }

    @Override
    public Object clone() {
        return super.clone();
    }

    @Override
    public int hashCode() {
        return limits.length ^ (texts.length > 0 ? texts[texts.length - 1].hashCode() : 0);
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && Arrays.equals(limits, ((ChoiceFormat) other).limits)
                && Arrays.equals(texts, ((ChoiceFormat) other).texts);
    }

    @Override
    public String toString() {
        return "ChoiceFormat [pattern: \"" + toPattern() + "\"]\n";
    }

    @Override
    public boolean isStrict() {
        throw new UnsupportedOperationException("ChoiceFormat does not utilize leniency when parsing");
    }

    @Override
    public void setStrict(boolean value) {
        throw new UnsupportedOperationException("ChoiceFormat does not utilize leniency when parsing");
    }
}
