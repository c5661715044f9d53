package java.net.http;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.concurrent.Flow;

/** Publishes a stream in buffers. */
final class Pieces extends Outlet<ByteBuffer> {
    /** Opens the stream anew for each subscriber. */
    interface Source {
        InputStream open() throws IOException;
    }

    static final int SIZE = 16 << 10;

    private final Source source;
    private InputStream in;
    private boolean isAtEnd;

    private Pieces(Source source, Flow.Subscriber<? super ByteBuffer> subscriber) {
        super(subscriber);
        this.source = source;
    }

    static Flow.Publisher<ByteBuffer> of(Source source) {
        return subscriber -> new Pieces(source, subscriber).start();
    }

    /** Adds demands, of which the largest stands for no limit. */
    static long sum(long demand, long more) {
        return demand + more < 0 ? Long.MAX_VALUE : demand + more;
    }

    static InputStream join(Iterator<byte[]> arrays) {
        return new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return arrays.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return new ByteArrayInputStream(arrays.next());
            }
        }) {
            /** There is nothing to close, and the arrays may have no end. */
            @Override
            public void close() {
            }
        };
    }

    @Override
    ByteBuffer poll() throws IOException {
        if (in == null && (in = source.open()) == null) {
            throw new IOException("streamSupplier returned null");
        }
        byte[] piece = new byte[in instanceof ByteArrayInputStream
                ? Math.max(1, Math.min(in.available(), SIZE)) : SIZE];
        int count = in.read(piece);
        isAtEnd = count < 0;
        return isAtEnd ? null : ByteBuffer.wrap(piece, 0, count);
    }

    @Override
    boolean isExhausted() {
        return isAtEnd;
    }

    @Override
    void release() {
        try {
            if (in != null) {
                in.close();
            }
        } catch (IOException ignored) {
            // Nothing more is wanted of it.
        }
    }
}
