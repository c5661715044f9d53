package java.kvm.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The names in a directory, one at a time. */
public final class Listing implements Closeable {
    private final InputStream names;
    private byte[] buffer = new byte[2048];
    private int start;
    private int end;

    public Listing(String path) throws IOException {
        names = Channel.open(Channel.DIRECTORY, path, 0).input(0);
    }

    /** Null after the last. */
    public String next() throws IOException {
        for (int length = 0; start + length < end || readMore(); length++) {
            if (buffer[start + length] == 0) {
                String name = new String(buffer, start, length, "UTF-8");
                start += length + 1;
                return name;
            }
        }
        return null;
    }

    private boolean readMore() throws IOException {
        end -= start;
        System.arraycopy(buffer, start, buffer, 0, end);
        start = 0;
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        int count = names.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }

    @Override
    public void close() throws IOException {
        names.close();
    }
}
