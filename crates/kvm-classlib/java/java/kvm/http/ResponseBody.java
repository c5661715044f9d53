package java.kvm.http;

import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.util.Objects;

/** The body of a response. At its end the link is free for another request. */
public final class ResponseBody extends InputStream {
    private static final long UNTIL_CLOSED = -1;
    /** Closing reads up to this many bytes that have arrived, if that saves the link. */
    private static final int MOST_DRAINED = 64 << 10;

    final boolean isEmpty;
    private final Link link;
    private final InputStream in;
    private final boolean isChunked;
    private final byte[] one = new byte[1];
    /** Of the body, or of its present chunk. */
    private long left;
    private boolean isAfterChunk;
    private boolean hasEnded;
    private boolean isClosed;

    /** The fields are null for a response that has no body, whatever it says. */
    ResponseBody(Link link, InputStream in, Fields fields) throws IOException {
        this.link = link;
        this.in = in;
        isChunked = fields != null && fields.lists("Transfer-Encoding", "chunked");
        left = fields == null || isChunked ? 0 : lengthOf(fields);
        isEmpty = left == 0 && !isChunked;
        if (isEmpty) {
            end();
        }
    }

    private static long lengthOf(Fields fields) throws ProtocolException {
        long length = UNTIL_CLOSED;
        for (String text : fields.all("Content-Length")) {
            long value = Head.number(text, 10);
            if (value < 0 || length != UNTIL_CLOSED && value != length) {
                throw new ProtocolException("Invalid Content-Length: " + text);
            }
            length = value;
        }
        return length;
    }

    public boolean hasEnded() {
        return hasEnded;
    }

    private void end() {
        hasEnded = true;
        link.release();
    }

    private void beginChunk() throws IOException {
        if (isAfterChunk && !Head.requireLine(in, Head.LARGEST).isEmpty()) {
            throw new IOException("missing CR");
        }
        isAfterChunk = false;
        long size = Head.number(Head.requireLine(in, Head.LARGEST).split(";", 2)[0].trim(), 16);
        if (size < 0) {
            throw new IOException("Bogus chunk size");
        }
        left = size;
        isAfterChunk = true;
        if (size == 0) {
            int room = Head.LARGEST;
            for (String trailer; !(trailer = Head.requireLine(in, room)).isEmpty();) {
                room -= trailer.length();
            }
            end();
        }
    }

    @Override
    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (isClosed) {
            throw new IOException("stream is closed");
        }
        if (length > 0 && left == 0 && !hasEnded) {
            beginChunk();
        }
        if (length == 0 || hasEnded) {
            return length == 0 ? 0 : -1;
        }
        int count = in.read(bytes, offset, left == UNTIL_CLOSED ? length : (int) Math.min(length, left));
        if (count < 0) {
            link.close();
            if (left != UNTIL_CLOSED) {
                throw new IOException("Premature EOF");
            }
            hasEnded = true;
        } else if (left != UNTIL_CLOSED && (left -= count) == 0 && !isChunked) {
            end();
        }
        return count;
    }

    @Override
    public int available() throws IOException {
        if (isClosed) {
            throw new IOException("stream is closed");
        }
        // More than a line end, and a size with its own, must be there for this not to wait.
        if (isChunked && left == 0 && !hasEnded && in.available() >= (isAfterChunk ? 7 : 5)) {
            beginChunk();
        }
        return hasEnded ? 0 : left == UNTIL_CLOSED ? in.available() : (int) Math.min(in.available(), left);
    }

    @Override
    public void close() {
        try {
            if (!isClosed && !hasEnded && left != UNTIL_CLOSED) {
                for (long drained = 0; drained < MOST_DRAINED && available() > 0;) {
                    drained += skip(available());
                }
            }
        } catch (IOException broken) {
            // The link is closed below.
        }
        abort();
    }

    /** Closes it at once. Another thread may be reading. */
    public void abort() {
        isClosed = true;
        if (!hasEnded) {
            link.close();
        }
    }
}
