package java.util.zip;

import java.io.IOException;

/** An archive or a compressed stream is damaged, or is being written wrongly. */
public class ZipException extends IOException {
    public ZipException() {
    }

    public ZipException(String message) {
        super(message);
    }
}
