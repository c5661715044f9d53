package java.net;

import java.io.IOException;

/** A connection cannot do what was asked of it. */
public class UnknownServiceException extends IOException {
    public UnknownServiceException() {
    }

    public UnknownServiceException(String message) {
        super(message);
    }
}
