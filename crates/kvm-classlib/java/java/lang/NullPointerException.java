package java.lang;

import java.kvm.Luxury;
import java.kvm.nulls.NullMessage;

/** Null was used where an object is needed. */
public class NullPointerException extends RuntimeException {
    /** The VM sets this, by name, if the instruction at the top of the backtrace has met null. */
    private transient boolean awaitsDetail;
    /** What was null. Unlike a message, it is no part of the serial form. */
    private transient String detail;

    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }

    @Override
    @Luxury
    public String getMessage() {
        return message != null ? message : detail();
    }

    @Override
    @Luxury
    public Throwable fillInStackTrace() {
        if (awaitsDetail) {
            detail();
        }
        return super.fillInStackTrace();
    }

    @Luxury
    private synchronized String detail() {
        if (awaitsDetail) {
            detail = NullMessage.of(backtrace[0]);
            awaitsDetail = false;
        }
        return detail;
    }
}
