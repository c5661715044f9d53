package java.net.http;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.MalformedInputException;
import java.util.List;
import java.util.concurrent.Flow;

/** Publishes the lines of a body. */
final class Lines extends Relay<List<ByteBuffer>, String> {
    private final CharsetDecoder decoder;
    /** Null for any of the three usual ends. */
    private final String separator;
    private final StringBuilder line = new StringBuilder();
    /** The beginning of a character. */
    private ByteBuffer undecoded = ByteBuffer.allocate(0);
    private boolean isAfterReturn;

    Lines(Flow.Subscriber<? super String> subscriber, Charset charset, String separator) {
        super(subscriber);
        decoder = charset.newDecoder();
        this.separator = checked(separator);
    }

    static String checked(String separator) {
        if ("".equals(separator)) {
            throw new IllegalArgumentException("empty line separator");
        }
        return separator;
    }

    @Override
    void accept(List<ByteBuffer> buffers) {
        buffers.forEach(buffer -> decode(buffer, false));
    }

    private void decode(ByteBuffer buffer, boolean isLast) {
        undecoded = ByteBuffer.allocate(undecoded.remaining() + buffer.remaining()).put(undecoded).put(buffer).flip();
        CharBuffer text = CharBuffer.allocate((int) (undecoded.remaining() * decoder.maxCharsPerByte()) + 2);
        CoderResult result = decoder.decode(undecoded, text, isLast);
        char[] chars = text.array();
        for (int i = 0; i < text.position(); i++) {
            add(chars[i]);
        }
        if (result.isError()) {
            fail(new MalformedInputException(result.length()));
        }
    }

    private void add(char c) {
        if (separator != null) {
            int start = line.append(c).length() - separator.length();
            if (start >= 0 && line.indexOf(separator, start) >= 0) {
                endLine(start);
            }
        } else if (c == '\r' || c == '\n' && !isAfterReturn) {
            endLine(line.length());
        } else if (c != '\n') {
            line.append(c);
        }
        isAfterReturn = c == '\r';
    }

    private void endLine(int length) {
        give(line.substring(0, length));
        line.setLength(0);
    }

    @Override
    void finish() {
        decode(ByteBuffer.allocate(0), true);
        if (line.length() > 0) {
            endLine(line.length());
        }
    }
}
