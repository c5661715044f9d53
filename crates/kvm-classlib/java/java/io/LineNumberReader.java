package java.io;

/** Counts the lines that it reads, and gives each kind of line ending as one newline. */
public class LineNumberReader extends BufferedReader {
    private static final int AT_START = 0;
    private static final int IN_LINE = 1;
    private static final int AFTER_RETURN = 2;
    /** The same, where the return has ended a whole line, so that nobody is to see a newline after it. */
    private static final int AFTER_LINE = 3;

    private int lineNumber;
    private int place = AT_START;
    private int markedLineNumber;
    private int markedPlace;

    public LineNumberReader(Reader in) {
        super(in);
    }

    public LineNumberReader(Reader in, int size) {
        super(in, size);
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public void setLineNumber(int value) {
        lineNumber = value;
    }

    /** Counts a character, or the end for -1. Tells whether it is more than the second half of a line ending. */
    private boolean count(int c) {
        boolean isSecondHalf = c == '\n' && place >= AFTER_RETURN;
        if (c == '\r' || c == '\n' && !isSecondHalf || c < 0 && place == IN_LINE) {
            lineNumber++;
        }
        place = c == '\r' ? AFTER_RETURN : c == '\n' || c < 0 ? AT_START : IN_LINE;
        return !isSecondHalf;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return next();
        }
    }

    private int next() throws IOException {
        int c;
        do {
            c = super.read();
        } while (!count(c));
        return c == '\r' ? '\n' : c;
    }

    /** Leaves line endings as they are. */
    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        synchronized (lock) {
            int count = super.read(buffer, offset, length);
            if (count > 0 && place == AFTER_LINE && !count(buffer[offset] == '\n' ? '\n' : ' ')) {
                System.arraycopy(buffer, offset + 1, buffer, offset, --count);
                int more = count > 0 && !ready() ? 0 : super.read(buffer, offset + count, length - count);
                count = count == 0 ? more : count + Math.max(more, 0);
            }
            if (count < 0) {
                count(-1);
            }
            for (int i = 0; i < count; i++) {
                count(buffer[offset + i]);
            }
            return count;
        }
    }

    @Override
    public String readLine() throws IOException {
        synchronized (lock) {
            StringBuilder line = new StringBuilder();
            for (int c = next(); c != '\n'; c = next()) {
                if (c < 0) {
                    return line.length() == 0 ? null : line.toString();
                }
                line.append((char) c);
            }
            place = place == AFTER_RETURN ? AFTER_LINE : place;
            return line.toString();
        }
    }

    @Override
    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip() value is negative");
        }
        synchronized (lock) {
            char[] skipped = new char[(int) Math.min(count, 1024)];
            long left = count;
            while (left > 0) {
                int read = read(skipped, 0, (int) Math.min(left, skipped.length));
                if (read < 0) {
                    break;
                }
                left -= read;
            }
            // As on HotSpot, a last line that is skipped to its end is not counted.
            place = left < count && place == IN_LINE ? AT_START : place;
            return count - left;
        }
    }

    @Override
    public void mark(int limit) throws IOException {
        synchronized (lock) {
            // The second half of a line ending does not count against the limit.
            super.mark(place >= AFTER_RETURN && limit >= 0 && limit < Integer.MAX_VALUE ? limit + 1 : limit);
            markedLineNumber = lineNumber;
            markedPlace = place;
        }
    }

    @Override
    public void reset() throws IOException {
        synchronized (lock) {
            super.reset();
            lineNumber = markedLineNumber;
            place = markedPlace;
        }
    }
}
