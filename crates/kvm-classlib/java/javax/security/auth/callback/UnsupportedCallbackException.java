package javax.security.auth.callback;

/** A handler does not know how to put a question. */
public class UnsupportedCallbackException extends Exception {
    private final Callback callback;

    public UnsupportedCallbackException(Callback callback) {
        this(callback, null);
    }

    public UnsupportedCallbackException(Callback callback, String message) {
        super(message);
        this.callback = callback;
    }

    public Callback getCallback() {
        return callback;
    }
}
