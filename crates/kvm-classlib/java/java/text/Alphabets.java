package java.text;

import java.util.HashMap;
import java.util.Locale;

/** The rules of collation, which give the orders that HotSpot shows. They are not those of CLDR. */
final class Alphabets {
    // Each of these has the first and the last characters of some ranges, in their order.
    private static final String IGNORED = "\0\10\16\37\177\237\u200B\u200F";
    private static final String SPACES = "  \u00A0\u00A0\u2002\u200A\u3000\u3000\uFEFF\uFEFF\r\r\t\n\f\f\13\13";
    private static final String RARER_MARKS = "\u030E\u0322\u0324\u0326\u0329\u0331\u0333\u0336\u0338\u033F\u0342\u0342"
            + "\u0344\u0345\u0360\u0361\u0483\u0486\u20D0\u20E1";
    private static final String DASHES = "\u00AD\u00AD\u2010\u2015\u2212\u2212";

    private static final String ACCENTS =
            "\u0301\u0300\u0306\u0302\u030C\u030A\u030D\u0308\u030B\u0303\u0307\u0304\u0337"
            + "\u0327\u0328\u0323\u0332\u0305\u0309";
    private static final String SIGNS =
            "_\u00AF,;:!\u00A1?\u00BF/.\u00B4`^\u00A8~\u00B7\u00B8'\"\u00AB\u00BB()[]{}\u00A7"
            + "\u00B6\u00A9\u00AE@\u00A4\u0E3F\u00A2\u20A1\u20A2$\u20AB\u20AC\u20A3\u20A4\u20A5\u20A6\u20A7\u00A3\u20A8"
            + "\u20AA\u20A9\u00A5*\\&#%+\u00B1\u00F7\u00D7<=>\u00AC|\u00A6\u00B0\u00B50123456789\u00BC\u00BD\u00BE";
    private static final String LIGATURES = "&AE,\u00C6&AE,\u00E6&OE,\u0152&OE,\u0153&SS,\u00DF&TH,\u00DE&TH,\u00FE";
    /** The languages for which HotSpot has an order that is not here. */
    private static final String LACKING =
            " ar be bg ca cs da el et he hi hr hu is ja ko lt lv mk ro sk sl sq sr th tr uk vi zh ";

    private static final HashMap<String, CollationTable> TABLES = new HashMap<>();

    private Alphabets() {}

    static boolean has(Locale locale) {
        return !LACKING.contains(' ' + locale.getLanguage() + ' ');
    }

    static synchronized CollationTable of(Locale locale) {
        if (!has(locale)) {
            throw new UnsupportedOperationException("kvm lacks the collation of the locale " + locale
                    + ": give RuleBasedCollator its rules");
        }
        String own = tailoring(locale.getLanguage());
        try {
            if (!TABLES.containsKey(own)) {
                TABLES.put(own, new CollationTable(common().concat(own)));
            }
        } catch (ParseException impossible) {
            throw new InternalError(impossible);
        }
        return TABLES.get(own);
    }

    private static String tailoring(String language) {
        switch (language) {
            case "es": return "&N" + letters('<', "\u00F1");
            case "fr": return "@";
            case "fi": return "&V" + letters(';', "w") + "&Y" + letters(';', "\u0171\u00FC") + "&Z"
                    + letters('<', "\u00E5\u00E4\u00F6\u0151") + letters(';', "\u00F8");
            case "nb": case "nn": case "no":
                return "&Y" + letters(';', "\u00FC") + "&Z" + letters('<', "\u00E6\u00E4\u00F8\u00F6\u0151\u00E5")
                        + ",aa,aA,Aa,AA";
            case "pl": return "&A<\u0105,\u0104&C<\u0107,\u0106&E<\u0119,\u0118&L<\u0142,\u0141&N<\u0144,\u0143"
                    + "&O<\u00F3,\u00D3&S<\u015B,\u015A&Z" + letters('<', "\u017A\u017C");
            case "ru": return "&Z" + letters('<', "\u0430\u0431\u0432\u0433\u0491\u0434\u0435") + letters(';', "\u0451")
                    + letters('<', "\u0454\u0436\u0437\u0438\u0456\u0457\u0439") + letters('<', ranges("\u043A\u044F"));
            case "sv": return "&Y" + letters(',', "\u00FC") + letters(';', "\u0171") + "&Z"
                    + letters('<', "\u00E5\u00E4\u00E6\u00F6\u0151") + letters(';', "\u00F8");
            default: return "";
        }
    }

    private static String common() {
        return each('=', ranges(IGNORED)) + each(';', ranges(SPACES) + ACCENTS + ranges(RARER_MARKS)) + ",'-'"
                + each(';', ranges(DASHES)) + each('<', SIGNS) + letters('<', "abcd\u00F0" + ranges("ez")) + LIGATURES;
    }

    private static String ranges(String ends) {
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < ends.length(); i += 2) {
            for (char c = ends.charAt(i); c <= ends.charAt(i + 1); c++) {
                all.append(c);
            }
        }
        return all.toString();
    }

    private static String each(char relation, String characters) {
        StringBuilder rules = new StringBuilder();
        for (char c : characters.toCharArray()) {
            rules.append(relation).append('\'').append(c).append('\'');
        }
        return rules.toString();
    }

    /** Each with its capital after it. */
    private static String letters(char relation, String small) {
        StringBuilder rules = new StringBuilder();
        for (char c : small.toCharArray()) {
            rules.append(relation).append(c).append(',').append(Character.toUpperCase(c));
        }
        return rules.toString();
    }
}
