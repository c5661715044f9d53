package java.io;

import java.kvm.Buffers;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads another reader in large pieces, and adds lines, mark and reset to it. */
public class BufferedReader extends Reader {
    private static final int UNMARKED = -1;
    private static final int MARK_LOST = -2;

    /** Null once closed. */
    private Reader in;
    private char[] buffer;
    private int position;
    private int count;
    private int mark = UNMARKED;
    private int markLimit;
    /** The last line ended in '\r', so a '\n' that follows belongs to it. */
    private boolean afterReturn;
    private boolean markAfterReturn;

    public BufferedReader(Reader in) {
        this(in, Buffers.defaultSize());
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        buffer = new char[Buffers.checkSize(size)];
        this.in = in;
    }

    private void checkOpen() throws IOException {
        if (in == null) {
            throw new IOException("Stream closed");
        }
    }

    /** Tries to have a character in the buffer. */
    private boolean hasNext(boolean mayWait) throws IOException {
        checkOpen();
        while (position < count || (mayWait || in.ready()) && fill()) {
            if (!afterReturn) {
                return true;
            }
            afterReturn = false;
            if (buffer[position] == '\n') {
                position++;
            }
        }
        return false;
    }

    /** Reads more into an exhausted buffer, keeping what is marked. Gives false at the end. */
    private boolean fill() throws IOException {
        int kept = 0;
        if (mark >= 0 && position - mark >= markLimit) {
            mark = MARK_LOST;
        } else if (mark >= 0) {
            kept = position - mark;
            char[] target = kept < buffer.length ? buffer : new char[(int) Math.min(kept * 2L, markLimit)];
            System.arraycopy(buffer, mark, target, 0, kept);
            buffer = target;
            mark = 0;
        }
        position = count = kept;
        int read;
        do {
            read = in.read(buffer, kept, buffer.length - kept);
        } while (read == 0);
        count += Math.max(read, 0);
        return read > 0;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return position < count && !afterReturn || hasNext(true) ? buffer[position++] : -1;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Objects.checkFromIndexSize(offset, length, chars.length);
            int total = 0;
            while (total < length && hasNext(total == 0)) {
                int taken = Math.min(length - total, count - position);
                System.arraycopy(buffer, position, chars, offset + total, taken);
                position += taken;
                total += taken;
            }
            return total == 0 && length > 0 ? -1 : total;
        }
    }

    public String readLine() throws IOException {
        synchronized (lock) {
            StringBuilder longLine = null;
            while (hasNext(true)) {
                char[] chars = buffer;
                int start = position;
                int limit = count;
                int end = start;
                for (char c; end < limit && ((c = chars[end]) > '\r' || c != '\n' && c != '\r');) {
                    end++;
                }
                if (end < limit) {
                    position = end + 1;
                    afterReturn = chars[end] == '\r';
                    return longLine == null ? new String(chars, start, end - start)
                            : longLine.append(chars, start, end - start).toString();
                }
                position = end;
                longLine = (longLine == null ? new StringBuilder() : longLine).append(chars, start, end - start);
            }
            return longLine == null ? null : longLine.toString();
        }
    }

    public Stream<String> lines() {
        return Stream.generate(() -> {
            try {
                return readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }).takeWhile(Objects::nonNull);
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            checkOpen();
            return afterReturn && hasNext(false) || position < count || in.ready();
        }
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) throws IOException {
        if (readLimit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        synchronized (lock) {
            checkOpen();
            mark = position;
            markLimit = readLimit;
            markAfterReturn = afterReturn;
        }
    }

    @Override
    public void reset() throws IOException {
        synchronized (lock) {
            checkOpen();
            if (mark < 0) {
                throw new IOException(mark == MARK_LOST ? "Mark invalid" : "Stream not marked");
            }
            position = mark;
            afterReturn = markAfterReturn;
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            Reader source = in;
            in = null;
            position = count;
            if (source != null) {
                source.close();
            }
        }
    }
}
