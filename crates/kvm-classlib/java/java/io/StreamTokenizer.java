package java.io;

import java.util.Objects;

/** Splits text into words, numbers, quoted strings and single characters, and drops comments. */
public class StreamTokenizer {
    public static final int TT_EOF = -1;
    public static final int TT_EOL = '\n';
    public static final int TT_NUMBER = -2;
    public static final int TT_WORD = -3;
    private static final int NOTHING = -4;

    private static final int SPACE = 1;
    private static final int DIGIT = 2;
    private static final int LETTER = 4;
    private static final int QUOTE = 8;
    private static final int COMMENT = 16;

    public int ttype = NOTHING;
    public String sval;
    public double nval;

    private final Reader reader;
    private final InputStream bytes;
    /** Each character beyond these is a letter. */
    private final byte[] kinds = new byte[256];
    /** The character that has been read but not used, or else {@link #NOTHING}. */
    private int ahead = NOTHING;
    private boolean skipsNewline;
    private boolean isPushedBack;
    private int line = 1;
    private boolean reportsLineEnds;
    private boolean lowersCase;
    private boolean hasLineComments;
    private boolean hasBlockComments;

    @Deprecated
    public StreamTokenizer(InputStream in) {
        this(null, Objects.requireNonNull(in));
    }

    public StreamTokenizer(Reader in) {
        this(Objects.requireNonNull(in), null);
    }

    private StreamTokenizer(Reader reader, InputStream bytes) {
        this.reader = reader;
        this.bytes = bytes;
        wordChars('a', 'z');
        wordChars('A', 'Z');
        wordChars(0xA0, 0xFF);
        whitespaceChars(0, ' ');
        commentChar('/');
        quoteChar('"');
        quoteChar('\'');
        parseNumbers();
    }

    private void classify(int low, int high, int kind, boolean keepsOthers) {
        for (int c = Math.max(low, 0); c <= high && c < kinds.length; c++) {
            kinds[c] = (byte) (keepsOthers ? kinds[c] | kind : kind);
        }
    }

    public void resetSyntax() {
        classify(0, kinds.length, 0, false);
    }

    public void wordChars(int low, int high) {
        classify(low, high, LETTER, true);
    }

    public void whitespaceChars(int low, int high) {
        classify(low, high, SPACE, false);
    }

    public void ordinaryChars(int low, int high) {
        classify(low, high, 0, false);
    }

    public void ordinaryChar(int c) {
        classify(c, c, 0, false);
    }

    public void commentChar(int c) {
        classify(c, c, COMMENT, false);
    }

    public void quoteChar(int c) {
        classify(c, c, QUOTE, false);
    }

    public void parseNumbers() {
        classify('0', '9', DIGIT, true);
        classify('-', '.', DIGIT, true);
    }

    public void eolIsSignificant(boolean value) {
        reportsLineEnds = value;
    }

    public void slashStarComments(boolean value) {
        hasBlockComments = value;
    }

    public void slashSlashComments(boolean value) {
        hasLineComments = value;
    }

    public void lowerCaseMode(boolean value) {
        lowersCase = value;
    }

    public void pushBack() {
        isPushedBack = ttype != NOTHING;
    }

    public int lineno() {
        return line;
    }

    private int peek() throws IOException {
        if (ahead == NOTHING) {
            ahead = reader != null ? reader.read() : bytes.read();
        }
        return ahead;
    }

    private int take() throws IOException {
        int c = peek();
        ahead = NOTHING;
        return c;
    }

    private boolean takes(int c) throws IOException {
        return peek() == c && take() == c;
    }

    private boolean is(int c, int kind) {
        return c >= 0 && ((c < kinds.length ? kinds[c] : LETTER) & kind) != 0;
    }

    public int nextToken() throws IOException {
        if (isPushedBack) {
            isPushedBack = false;
            return ttype;
        }
        sval = null;
        int type;
        do {
            type = scan();
        } while (type == NOTHING);
        return ttype = type;
    }

    /** Gives {@link #NOTHING} after a space or a comment. */
    private int scan() throws IOException {
        if (skipsNewline) {
            skipsNewline = false;
            takes('\n');
        }
        int c = take();
        if (c < 0) {
            return TT_EOF;
        }
        if (is(c, SPACE)) {
            if (c != '\r' && c != '\n') {
                return NOTHING;
            }
            line++;
            skipsNewline = c == '\r';
            return reportsLineEnds ? TT_EOL : NOTHING;
        }
        if (is(c, DIGIT)) {
            return scanNumber(c);
        }
        if (is(c, LETTER)) {
            StringBuilder word = new StringBuilder().append((char) c);
            while (is(peek(), LETTER | DIGIT)) {
                word.append((char) take());
            }
            sval = lowersCase ? word.toString().toLowerCase() : word.toString();
            return TT_WORD;
        }
        if (is(c, QUOTE)) {
            return scanQuoted(c);
        }
        if (c == '/' && hasBlockComments && takes('*')) {
            return skipBlockComment();
        }
        boolean isDoubleSlash = c == '/' && hasLineComments && takes('/');
        if (isDoubleSlash || is(c, COMMENT)) {
            if (c == '/' && !isDoubleSlash && (hasLineComments || hasBlockComments)) {
                // HotSpot loses what it has looked at, even the end of the line.
                take();
            }
            while (!isAtLineEnd()) {
                take();
            }
            return NOTHING;
        }
        return c;
    }

    private boolean isAtLineEnd() throws IOException {
        return peek() < 0 || peek() == '\n' || peek() == '\r';
    }

    private boolean isAtDigit(char last) throws IOException {
        return peek() >= '0' && peek() <= last;
    }

    private int scanNumber(int first) throws IOException {
        if (first != '-') {
            ahead = first;
        } else if (peek() != '.' && !isAtDigit('9')) {
            return first;
        }
        double digits = 0;
        double scale = 1;
        for (boolean isFraction = false; isAtDigit('9') || !isFraction && peek() == '.';) {
            if (takes('.')) {
                isFraction = true;
            } else {
                digits = digits * 10 + (take() - '0');
                scale *= isFraction ? 10 : 1;
            }
        }
        nval = (first == '-' ? -digits : digits) / scale;
        return TT_NUMBER;
    }

    private int scanQuoted(int quote) throws IOException {
        StringBuilder text = new StringBuilder();
        while (!takes(quote) && !isAtLineEnd()) {
            text.append((char) (takes('\\') ? scanEscape() : take()));
        }
        sval = text.toString();
        return quote;
    }

    private int scanEscape() throws IOException {
        if (!isAtDigit('7')) {
            int c = take();
            int known = "abfnrtv".indexOf(c);
            return known < 0 ? c : "\7\b\f\n\r\t\13".charAt(known);
        }
        int value = 0;
        for (int left = peek() <= '3' ? 3 : 2; left > 0 && isAtDigit('7'); left--) {
            value = value * 8 + take() - '0';
        }
        return value;
    }

    private int skipBlockComment() throws IOException {
        for (int c = take(); c >= 0; c = take()) {
            if (c == '*' && takes('/')) {
                return NOTHING;
            }
            if (c == '\n' || c == '\r') {
                line++;
                if (c == '\r') {
                    takes('\n');
                }
                // HotSpot does not count an empty line here.
                if (!takes('\n')) {
                    takes('\r');
                }
            }
        }
        return TT_EOF;
    }

    @Override
    public String toString() {
        String token;
        switch (ttype) {
            case TT_EOF: token = "EOF"; break;
            case TT_EOL: token = "EOL"; break;
            case TT_NUMBER: token = "n=" + nval; break;
            case NOTHING: token = "NOTHING"; break;
            default: token = ttype == TT_WORD || is(ttype, QUOTE) ? sval : "'" + (char) ttype + "'";
        }
        return "Token[" + token + "], line " + line;
    }
}
