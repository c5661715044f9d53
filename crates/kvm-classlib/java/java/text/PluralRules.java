package java.text;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses a word's form for a number, by rules in CLDR's syntax such as {@code one:i = 1 and v = 0}. */
final class PluralRules {
    private static final String RANGE = "\\d+(\\.\\.\\d+)?";
    private static final Pattern RELATION =
            Pattern.compile("([niftvwe])(?:%(\\d+))?(!?=)(" + RANGE + "(?:," + RANGE + ")*)");
    private static final int LONGEST = 2048;

    private final LinkedHashMap<String, String> conditions = new LinkedHashMap<>();

    PluralRules(String rules) {
        if (rules.length() > LONGEST) {
            throw new IllegalArgumentException("plural rules is too long (> 2,048)");
        }
        for (String rule : rules.isEmpty() ? new String[0] : rules.replaceAll("\\s", "").split(";")) {
            String[] parts = rule.split(":");
            if (parts.length != 2 || !parts[0].matches("zero|one|two|few|many")
                    || !Arrays.stream(parts[1].split("or|and", -1)).allMatch(RELATION.asMatchPredicate())) {
                throw new IllegalArgumentException("Invalid plural rules syntax: " + rules);
            }
            conditions.put(parts[0], parts[1]);
        }
    }

    String categoryOf(BigDecimal number) {
        for (Map.Entry<String, String> rule : conditions.entrySet()) {
            for (String choice : rule.getValue().split("or")) {
                if (Arrays.stream(choice.split("and")).allMatch(relation -> holds(relation, number))) {
                    return rule.getKey();
                }
            }
        }
        return "other";
    }

    private static boolean holds(String relation, BigDecimal number) {
        Matcher parts = RELATION.matcher(relation);
        parts.matches();
        double value = operand(parts.group(1).charAt(0), number.abs().stripTrailingZeros());
        value = parts.group(2) == null ? value : value % Double.parseDouble(parts.group(2));
        boolean isAmong = false;
        for (String range : parts.group(4).split(",")) {
            String[] ends = range.split("\\.\\.");
            isAmong |= value == Math.floor(value) && value >= Double.parseDouble(ends[0])
                    && value <= Double.parseDouble(ends[ends.length - 1]);
        }
        return isAmong == parts.group(3).equals("=");
    }

    private static double operand(char letter, BigDecimal number) {
        int places = Math.max(number.scale(), 0);
        switch (letter) {
            case 'n': return number.doubleValue();
            case 'i': return Math.floor(number.doubleValue());
            case 'v': case 'w': return places;
            case 'f': case 't': return number.remainder(BigDecimal.ONE).movePointRight(places).doubleValue();
            default: return 0;
        }
    }
}
