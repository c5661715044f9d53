package java.text;

import java.util.LinkedHashMap;
import java.util.Map;

/** How numbers of one size are abbreviated, such as {@code 00K}. */
final class CompactPattern {
    /** The prefix and the suffix of a positive number, and those of a negative one. */
    private final Affix[] affixes = new Affix[4];
    /** How many digits are left. It is zero for a pattern that is a word alone. */
    int zeros;

    CompactPattern(String pattern) {
        StringBuilder affix = new StringBuilder();
        int part = 0;
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                affix.append("''");
                at++;
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (isQuoted || c != '0' && c != ';') {
                affix.append(!isQuoted && c == '-' ? "'-" : String.valueOf(c));
            } else if (c == ';' ? part != 1 : part % 2 == 1 && affix.length() > 0) {
                throw new IllegalArgumentException("Unquoted special character '" + c + "' in pattern \"" + pattern
                        + '"');
            } else {
                zeros += c == '0' && part < 2 ? 1 : 0;
                if (c == ';' || part % 2 == 0) {
                    affixes[part++] = new Affix(affix.toString());
                    affix.setLength(0);
                }
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Invalid single quote in pattern \"" + pattern + '"');
        }
        affixes[part] = new Affix(affix.toString());
        affixes[part | 1] = part % 2 == 0 ? new Affix("") : affixes[part];
        if (part < 2) {
            affixes[2] = affixes[0].afterMinus();
            affixes[3] = affixes[1];
        }
    }

    /**
     * Takes one pattern, or several as in <code>{one:0' 'Million other:0' 'Millionen}</code>. Gives them by category.
     */
    static Map<String, CompactPattern> byCategory(String patterns) {
        Map<String, CompactPattern> all = new LinkedHashMap<>();
        boolean isPlural = patterns.startsWith("{") && patterns.endsWith("}");
        for (String each : isPlural ? patterns.substring(1, patterns.length() - 1).trim().split(" +(?=[a-z]+:)")
                : new String[] {"other:" + patterns}) {
            all.put(each.substring(0, Math.max(each.indexOf(':'), 0)),
                    new CompactPattern(each.substring(each.indexOf(':') + 1)));
        }
        all.values().removeIf(pattern -> pattern.affixes[0].code.isEmpty() && pattern.affixes[1].code.isEmpty());
        return all;
    }

    Affix prefix(boolean isNegative) {
        return affixes[isNegative ? 2 : 0];
    }

    Affix suffix(boolean isNegative) {
        return affixes[isNegative ? 3 : 1];
    }
}
