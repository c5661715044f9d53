package java.io;

import java.util.Objects;

/** Counts the lines of a stream of bytes, and gives a line feed for each kind of line end. */
@Deprecated
public class LineNumberInputStream extends FilterInputStream {
    /** The byte that followed a carriage return, or -1. */
    private int ahead = -1;
    private int line;
    private int markedAhead = -1;
    private int markedLine;

    public LineNumberInputStream(InputStream in) {
        super(in);
    }

    @Override
    public int read() throws IOException {
        int next = ahead >= 0 ? ahead : in.read();
        ahead = next == '\r' ? in.read() : -1;
        if (ahead == '\n') {
            ahead = -1;
        }
        if (next != '\r' && next != '\n') {
            return next;
        }
        line++;
        return '\n';
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = 0;
        for (int next; count < length && (next = read()) >= 0; count++) {
            bytes[offset + count] = (byte) next;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public long skip(long wanted) throws IOException {
        long count = 0;
        while (count < wanted && read() >= 0) {
            count++;
        }
        return count;
    }

    public int getLineNumber() {
        return line;
    }

    public void setLineNumber(int line) {
        this.line = line;
    }

    /** Each two bytes might be one line end. */
    @Override
    public int available() throws IOException {
        return in.available() / 2 + (ahead >= 0 ? 1 : 0);
    }

    @Override
    public void mark(int readLimit) {
        markedLine = line;
        markedAhead = ahead;
        in.mark(readLimit);
    }

    @Override
    public void reset() throws IOException {
        line = markedLine;
        ahead = markedAhead;
        in.reset();
    }
}
