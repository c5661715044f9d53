package java.text;

import java.util.BitSet;

/**
 * Where HotSpot breaks a text, which is not where Unicode's rules do. Each automaton was learnt from its answers.
 *
 * <p>A column is a kind of character. A row is a state: its letter, a star if a piece may end there, and the state that
 * each kind leads to. A piece starts in state A, and is the longest that the automaton accepts, or else one character.
 */
enum BreakRules implements Boundaries {
    /**
     * The kinds are: space, line end, return, itself, quote, other, apostrophe or dollar, itself, comma or point,
     * dash, digit, opening, glue, mark, format, danda, ideograph, voicing mark, soft hyphen and closing.
     */
    LINES("_nr)qa'(,-1[gmfdKks]",
            "A  BCDEFGFFEHIFJGFKLEHE",
            "B* BCD....M....JNB..N..",
            "C* ..............C.....",
            "D* .C............D.....",
            "E* BCDEE.OME...JNE..E.E",
            "F* BCDEFGFFEHIFJGF.LEHE",
            "G* BCDEEGOMEPG.JGG..EPE",
            "H* BCD.Q.OR.HSQJNH..NH.",
            "I* BCDEEGOMTPI.JGI..EPE",
            "J* OCDEOGUOEVIOJGJ.LEVE",
            "K* ....................",
            "L* BCDEE.OMEP..JNL..EPE",
            "M  ...W..........M.....",
            "N* .CD....M.....NN..N..",
            "O* BCDEOGUOEVIOJGO.LEVE",
            "P* BCD...OM.P..JNP..NP.",
            "Q  ....Q.QQ.QSQ..Q...Q.",
            "R  ...WQ.QQ.QSQ..R...Q.",
            "S* BCDEE.OMTPS.JNS..EPE",
            "T* BCDEE.OME.S.JNT..E.E",
            "U* XCDEOGOOEVIO.GU.LEVE",
            "V* BCD.Q.YR.VSQJNV..NV.",
            "W* .CDWW...W....ZW..W.W",
            "X* XCD....M.....NX..N..",
            "Y* XCDEYGOOEVIO.GY.LEVE",
            "Z* .CD..........ZZ..Z..") {
        @Override
        char kindOf(int c, int type) {
            switch (c) {
                case '\r': return 'r';
                case 3: case '\t': case '\n': case '\f': case 0x2028: case 0x2029: return 'n';
                case '"': return 'q';
                case '\'': case '$': return '\'';
                case '(': case ')': return (char) c;
                case ',': case '.': return ',';
                case 0xAD: return 's';
                case 0xA0: case 0xF0C: case 0x2007: case 0x2011: case 0x202F: case 0xFEFF: return 'g';
                case 0x964: case 0x965: return 'd';
                case 0x3099: case 0x309A: return 'k';
                default: break;
            }
            if (isIn(CLOSING, c)) {
                return ']';
            }
            switch (type) {
                case Character.SPACE_SEPARATOR: case Character.CONTROL: return '_';
                case Character.END_PUNCTUATION: case Character.FINAL_QUOTE_PUNCTUATION: return ']';
                case Character.START_PUNCTUATION: case Character.INITIAL_QUOTE_PUNCTUATION:
                case Character.CURRENCY_SYMBOL: return '[';
                case Character.DASH_PUNCTUATION: return '-';
                case Character.DECIMAL_DIGIT_NUMBER: case Character.OTHER_NUMBER: return '1';
                case Character.NON_SPACING_MARK: case Character.ENCLOSING_MARK: return 'm';
                case Character.FORMAT: return isIn(LONE_FORMATS, c) ? 'd' : 'f';
                default: return isIn(IDEOGRAPHS, c) ? 'K' : 'a';
            }
        }
    },

    /**
     * The kinds are: other, space, line end, return, quote, sign before a number, sign after one, comma, dash, point,
     * digit, letter, mark, format, danda, kanji, hiragana, voicing mark, sign of either kana, katakana and soft hyphen.
     */
    WORDS("!_nr'#%,-.1amfdKHkvTs",
            "A  BCDEBFBBBFGHDIBJKLMND",
            "B* ............BB...B...",
            "C* .CDE........CC...C...",
            "D* .............D.......",
            "E* ..D..........E.......",
            "F* ..........G.BF...B...",
            "G* ....O.DO.OGHGG...G...",
            "H* ....P...PPGHHHQ..H..P",
            "I* BCDEBFBBBFGHDIBJKLMND",
            "J* ............BJ.R.B...",
            "K* ............BK..SKS..",
            "L* .............L..SLLT.",
            "M* ............BM..SMLT.",
            "N* ............BN...NTT.",
            "O  ..........G..O.......",
            "P  ...........H.P.......",
            "Q* ..........G..Q.......",
            "R* .............R.R.....",
            "S* .............S..SSS..",
            "T* .............T...TTT.") {
        @Override
        char kindOf(int c, int type) {
            switch (c) {
                case '\t': return '_';
                case '\r': return 'r';
                case '\n': case '\f': case 0x2028: case 0x2029: return 'n';
                case '"': case '\'': return '\'';
                case '#': case '.': return (char) c;
                case '%': case '&': case 0xA2: case 0x66A: case 0x2030: case 0x2031: return '%';
                case ',': case 0x66B: return ',';
                case 0x2027: return '-';
                case 0xAD: return 's';
                case 0x964: case 0x965: return 'd';
                case 0x3099: case 0x309A: return 'k';
                case 0x309B: case 0x309C: case 0x30FB: case 0x30FC: return 'v';
                default: break;
            }
            if (c >= 0x3005 && isIn(KANJI + HIRAGANA + KATAKANA, c)) {
                return isIn(KANJI, c) ? 'K' : isIn(HIRAGANA, c) ? 'H' : 'T';
            }
            switch (type) {
                case Character.SPACE_SEPARATOR: return '_';
                case Character.CURRENCY_SYMBOL: return '#';
                case Character.DASH_PUNCTUATION: case Character.CONNECTOR_PUNCTUATION: return '-';
                case Character.DECIMAL_DIGIT_NUMBER: case Character.LETTER_NUMBER: case Character.OTHER_NUMBER: return '1';
                case Character.NON_SPACING_MARK: case Character.ENCLOSING_MARK: return 'm';
                case Character.COMBINING_SPACING_MARK: return 'a';
                case Character.FORMAT: return isIn(LONE_FORMATS, c) ? '!' : 'f';
                default: return Character.isLetter(c) || isIn(SPARE_IDEOGRAPHS, c) ? 'a' : '!';
            }
        }
    };

    // Each of these has the first and the last characters of some ranges.
    private static final String CLOSING = "!!%%:;??\u00A2\u00A2\u00B0\u00B0\u066A\u066A\u2030\u2034\u2103\u2103"
            + "\u2105\u2105\u2109\u2109\u3001\u3002\u3005\u3005\u3041\u3041\u3043\u3043\u3045\u3045\u3047\u3047"
            + "\u3049\u3049\u3063\u3063\u3083\u3083\u3085\u3085\u3087\u3087\u308E\u308E\u309B\u309E\u30A1\u30A1"
            + "\u30A3\u30A3\u30A5\u30A5\u30A7\u30A7\u30A9\u30A9\u30C3\u30C3\u30E3\u30E3\u30E5\u30E5\u30E7\u30E7"
            + "\u30EE\u30EE\u30F5\u30F6\u30FC\u30FE\uFF01\uFF01\uFF05\uFF05\uFF0C\uFF0C\uFF0E\uFF0E\uFF1A\uFF1B"
            + "\uFF1F\uFF1F";
    private static final String IDEOGRAPHS = "\u3041\u3094\u30A1\u30FA\u4E00\u9FA5\uAC00\uD7A3\uF900\uFA2D"
            + "\uFA30\uFA6A";
    private static final String KANJI = "\u3005\u3005\u4E00\u9FA5\uF900\uFA2D";
    private static final String HIRAGANA = "\u3041\u3094\u309D\u309E";
    private static final String KATAKANA = "\u30A1\u30FA\u30FD\u30FE";
    private static final String LONE_FORMATS = "\uD804\uDCBD\uD804\uDCBD\uD804\uDCCD\uD804\uDCCD"
            + "\uD80D\uDC3F\uD80D\uDC3F\uD82F\uDCA3\uD82F\uDCA3\uD834\uDD7A\uD834\uDD7A\uDB40\uDC01\uDB40\uDC01"
            + "\uDB40\uDC7F\uDB40\uDC7F";
    private static final String SPARE_IDEOGRAPHS = "\uD869\uDEE0\uD87A\uDFEF\uD87E\uDE1E\uD884\uDF4F";

    private static final int FIRST_COLUMN = 3;

    private final String kinds;
    private final String[] states;

    BreakRules(String kinds, String... states) {
        this.kinds = kinds;
        this.states = states;
    }

    abstract char kindOf(int c, int type);

    static boolean isIn(String ranges, int c) {
        for (int at = 0; at < ranges.length();) {
            int first = ranges.codePointAt(at);
            at += Character.charCount(first);
            int last = ranges.codePointAt(at);
            at += Character.charCount(last);
            if (c <= last && c >= first) {
                return true;
            }
        }
        return false;
    }

    public BitSet boundariesOf(String text) {
        BitSet boundaries = new BitSet();
        for (int at = 0; at < text.length(); at = endOfPiece(text, at)) {
            boundaries.set(at);
        }
        boundaries.set(text.length());
        return boundaries;
    }

    private int endOfPiece(String text, int start) {
        int end = start + Character.charCount(text.codePointAt(start));
        String state = states[0];
        for (int at = start; at < text.length() && text.charAt(at) != CharacterIterator.DONE;) {
            int c = text.codePointAt(at);
            char next = state.charAt(FIRST_COLUMN + kinds.indexOf(kindOf(c, Character.getType(c))));
            if (next == '.') {
                break;
            }
            state = states[next - 'A'];
            at += Character.charCount(c);
            end = state.charAt(1) == '*' ? at : end;
        }
        return end;
    }
}
