package java.io;

/** The writer of a stream failed at this point, and wrote why. */
public class WriteAbortedException extends ObjectStreamException {
    @Deprecated
    public Exception detail;

    public WriteAbortedException(String message, Exception detail) {
        super(message, (Throwable) null);
        this.detail = detail;
    }

    @Override
    public String getMessage() {
        return detail == null ? super.getMessage() : super.getMessage() + "; " + detail;
    }

    @Override
    public Throwable getCause() {
        return detail;
    }
}
