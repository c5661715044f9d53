package java.util.zip;

import java.io.IOException;

/** An archive or a compressed stream is damaged, or is being written wrongly. */
public class ZipException extends IOException {
    private static final long serialVersionUID = 8000196834066748623L;

    public ZipException() {
    }

    public ZipException(String message) {
        super(message);
    }
}
