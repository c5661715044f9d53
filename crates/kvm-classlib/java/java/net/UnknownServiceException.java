package java.net;

import java.io.IOException;

/** A connection cannot do what was asked of it. */
public class UnknownServiceException extends IOException {
    private static final long serialVersionUID = -4169033248853639508L;

    public UnknownServiceException() {
    }

    public UnknownServiceException(String message) {
        super(message);
    }
}
