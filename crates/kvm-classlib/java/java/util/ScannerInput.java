package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.kvm.Buffers;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that a {@link Scanner} has read and not yet passed, and the searches in it. */
final class ScannerInput {
    IOException lastFailure;
    /** How many characters have been passed, not counting those still in the buffer. */
    private long dropped;
    private final Readable source;
    private char[] buffer = new char[Buffers.defaultSize() / 8];
    private int position;
    private int limit;
    private boolean ended;
    /** The buffer as a string, and the last matcher of it. Null after a change. */
    private String snapshot;
    private Matcher matcher;

    /** The token that {@link #findToken} found, relative to the position, as are all other indices. */
    int tokenStart;
    int tokenEnd;

    ScannerInput(Readable source) {
        this.source = source;
    }

    long position() {
        return dropped + position;
    }

    boolean hasEnded() {
        return ended;
    }

    void advance(int count) {
        position += count;
    }

    String text(int start, int end) {
        return new String(buffer, position + start, end - start);
    }

    /** Waits until the character at this index has been read, and gives false if there is none. */
    boolean has(int index) {
        while (position + index >= limit) {
            if (!readMore()) {
                return false;
            }
        }
        return true;
    }

    private boolean readMore() {
        if (ended) {
            return false;
        }
        if (limit == buffer.length) {
            // One passed character stays, for anchors to look at.
            int drop = Math.max(position - 1, 0);
            buffer = Arrays.copyOfRange(buffer, drop, drop + Math.max(buffer.length, 2 * (limit - drop)));
            dropped += drop;
            position -= drop;
            limit -= drop;
        }
        snapshot = null;
        try {
            int count = source instanceof Reader ? ((Reader) source).read(buffer, limit, buffer.length - limit)
                    : source.read(CharBuffer.wrap(buffer, limit, buffer.length - limit));
            ended = count < 0;
            limit += Math.max(count, 0);
        } catch (IOException failure) {
            lastFailure = failure;
            ended = true;
        }
        return !ended;
    }

    void close() {
        ended = true;
        try {
            if (source instanceof Closeable) {
                ((Closeable) source).close();
            }
        } catch (IOException failure) {
            lastFailure = failure;
        }
    }

    /** Finds the next token, and gives false if there is none. A null delimiter stands for white space. */
    boolean findToken(Pattern delimiter) {
        if (delimiter == null) {
            tokenStart = pass(0, true);
            tokenEnd = pass(tokenStart, false);
            return tokenEnd > tokenStart;
        }
        Matcher leading = search(delimiter, 0, -1, true);
        tokenStart = leading == null ? 0 : leading.end() - position;
        if (!has(tokenStart)) {
            return false;
        }
        while (true) {
            Matcher next = matcherOf(delimiter, tokenStart, limit - position);
            boolean found = next.find() && (next.end() > position + tokenStart || next.find());
            // More text would move an anchor. \z does not admit to that, but it is empty and at the end.
            boolean isSettled = found && !next.requireEnd() && (next.start() < limit || !next.hitEnd());
            if (isSettled || ended) {
                tokenEnd = (found ? next.start() : limit) - position;
                return true;
            }
            readMore();
        }
    }

    private int pass(int index, boolean whiteSpace) {
        for (; position + index < limit || has(index); index++) {
            char c = buffer[position + index];
            if ((c == ' ' || (c < ' ' || c > '~') && Character.isWhitespace(c)) != whiteSpace) {
                break;
            }
        }
        return index;
    }

    /** The index of the next line separator, or of the end. */
    int lineEnd() {
        int index = 0;
        for (; position + index < limit || has(index); index++) {
            char c = buffer[position + index];
            if (c == '\n' || c == '\r' || c == 0x85 || (c | 1) == 0x2029) {
                break;
            }
        }
        return index;
    }

    int separatorLength(int lineEnd) {
        if (!has(lineEnd)) {
            return 0;
        }
        return buffer[position + lineEnd] == '\r' && has(lineEnd + 1) && buffer[position + lineEnd + 1] == '\n' ? 2 : 1;
    }

    /** Reads until more text could not change the first match before the horizon, if that is not -1. Null if none. */
    Matcher search(Pattern pattern, int start, int horizon, boolean anchored) {
        while (true) {
            boolean seesHorizon = horizon >= 0 && horizon < limit - position;
            Matcher search = matcherOf(pattern, start, seesHorizon ? horizon : limit - position);
            boolean found = anchored ? search.lookingAt() : search.find();
            if (seesHorizon || ended || !search.hitEnd()) {
                return found ? search : null;
            }
            readMore();
        }
    }

    /** Passes all up to the end of a match that {@link #search} gave. */
    void advancePast(Matcher match) {
        position = match.end();
    }

    private Matcher matcherOf(Pattern pattern, int start, int end) {
        if (snapshot == null) {
            snapshot = new String(buffer, 0, limit);
            matcher = pattern.matcher(snapshot).useTransparentBounds(true).useAnchoringBounds(false);
        } else if (matcher.pattern() != pattern) {
            matcher.usePattern(pattern);
        }
        return matcher.region(position + start, position + end);
    }
}
