package java.text;

/** What comes before or after the digits of a number. Its signs follow the format's symbols when those change. */
final class Affix {
    static final char PER_MILLE = '\u2030';
    static final char CURRENCY = '\u00A4';
    /** The sign that a pattern writes as two of {@link #CURRENCY}. */
    static final char CURRENCY_CODE = 'C';
    /** Comes before a sign. A sign that is no other stands for itself, as this character must. */
    static final char SIGN = '\'';

    final String code;
    /** Whether it was set as text, so that a minus in it may be meant as the sign. */
    final boolean isLiteral;

    Affix(String code) {
        this(code, false);
    }

    private Affix(String code, boolean isLiteral) {
        this.code = code;
        this.isLiteral = isLiteral;
    }

    static Affix literal(String text) {
        return new Affix(text.replace("'", "''"), true);
    }

    Affix afterMinus() {
        return new Affix("'-".concat(code), isLiteral);
    }

    String text(DecimalFormatSymbols symbols) {
        if (code.indexOf(SIGN) < 0) {
            return code;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < code.length(); i++) {
            if (code.charAt(i) == SIGN) {
                text.append(sign(code.charAt(++i), symbols));
            } else {
                text.append(code.charAt(i));
            }
        }
        return text.toString();
    }

    /** Tells the position where each sign is. */
    void write(DecimalFormatSymbols symbols, StringBuffer out, FieldPosition field) {
        if (!field.wantsAttributes()) {
            out.append(text(symbols));
            return;
        }
        for (int i = 0; i < code.length(); i++) {
            int start = out.length();
            char sign = code.charAt(i) == SIGN ? code.charAt(++i) : 0;
            out.append(sign == 0 ? String.valueOf(code.charAt(i)) : sign(sign, symbols));
            Format.Field kind = sign == '-' ? NumberFormat.Field.SIGN : sign == '%' ? NumberFormat.Field.PERCENT
                    : sign == PER_MILLE ? NumberFormat.Field.PERMILLE
                    : sign == CURRENCY || sign == CURRENCY_CODE ? NumberFormat.Field.CURRENCY : null;
            if (kind != null) {
                field.found(kind, kind, start, out.length());
            }
        }
    }

    private static String sign(char sign, DecimalFormatSymbols symbols) {
        switch (sign) {
            case '-': return symbols.minus;
            case '%': return symbols.percent;
            case PER_MILLE: return symbols.perMille;
            case CURRENCY: return symbols.currencySymbol();
            case CURRENCY_CODE: return symbols.currencyCode();
            default: return String.valueOf(sign);
        }
    }
}
