package java.util;

/** Cuts a text at any of a set of delimiting code points. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f", false);
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean returnsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.returnsDelimiters = returnsDelimiters;
    }

    /** The end of the run of delimiters, or of other code points, that starts at {@code at}. */
    private int pass(int at, boolean ofDelimiters) {
        for (int length = text.length(); at < length;) {
            int c = text.codePointAt(at);
            if (delimiters.indexOf(c) >= 0 != ofDelimiters) {
                break;
            }
            at += c > Character.MAX_VALUE ? 2 : 1;
        }
        return at;
    }

    private int tokenStart(int at) {
        return returnsDelimiters ? at : pass(at, true);
    }

    private int tokenEnd(int start) {
        int end = pass(start, false);
        return end > start ? end : text.offsetByCodePoints(start, 1);
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        int start = position = tokenStart(position);
        if (start == text.length()) {
            throw new NoSuchElementException();
        }
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }
}
