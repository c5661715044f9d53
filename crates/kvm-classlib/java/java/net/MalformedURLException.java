package java.net;

import java.io.IOException;

/** A text is no URL, or has a protocol for which there is no handler. */
public class MalformedURLException extends IOException {
    public MalformedURLException() {
    }

    public MalformedURLException(String message) {
        super(message);
    }
}
