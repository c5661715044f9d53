package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Objects;

/**
 * The superclass of all that can be thrown.
 *
 * <p>The VM raises its own exceptions without running a constructor: it sets the first three fields and leaves the
 * others zero, which therefore has to mean "as a plain constructor leaves it".
 */
public class Throwable implements Serializable {
    private static final int CAUSE_GIVEN = 1;
    private static final int NO_SUPPRESSION = 2;
    private static final int NO_STACK_TRACE = 4;

    String message;
    Throwable cause;
    /** One int for each frame, innermost first, that only the VM can decode. */
    int[] backtrace;
    /** Takes the place of the backtrace once the program has set a trace of its own. */
    private StackTraceElement[] givenTrace;
    Throwable[] suppressed;
    private int flags;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        flags = CAUSE_GIVEN | (enableSuppression ? 0 : NO_SUPPRESSION) | (writableStackTrace ? 0 : NO_STACK_TRACE);
        if (writableStackTrace) {
            fillInStackTrace();
        }
        this.message = message;
        this.cause = cause;
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public synchronized Throwable initCause(Throwable cause) {
        if (this.cause != null || (flags & CAUSE_GIVEN) != 0) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        this.cause = cause;
        flags |= CAUSE_GIVEN;
        return this;
    }

    @Override
    public String toString() {
        String name = getClass().getName();
        String detail = getLocalizedMessage();
        return detail == null ? name : name.concat(": ").concat(detail);
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        synchronized (out) {
            new TracePrinter() {
                @Override
                void println(String line) {
                    out.println(line);
                }
            }.print(this);
        }
    }

    public void printStackTrace(PrintWriter out) {
        synchronized (out) {
            new TracePrinter() {
                @Override
                void println(String line) {
                    out.println(line);
                }
            }.print(this);
        }
    }

    public Throwable fillInStackTrace() {
        if ((flags & NO_STACK_TRACE) == 0) {
            backtrace = captureBacktrace();
            givenTrace = null;
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] trace = new StackTraceElement[frameCount()];
        for (int i = 0; i < trace.length; i++) {
            trace[i] = frame(i);
        }
        return trace;
    }

    public void setStackTrace(StackTraceElement[] trace) {
        StackTraceElement[] copy = trace.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) {
                throw new NullPointerException("stackTrace[" + i + "]");
            }
        }
        if ((flags & NO_STACK_TRACE) == 0) {
            givenTrace = copy;
        }
    }

    public final synchronized void addSuppressed(Throwable exception) {
        if (exception == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", exception);
        }
        Objects.requireNonNull(exception, "Cannot suppress a null exception.");
        if ((flags & NO_SUPPRESSION) != 0) {
            return;
        }
        int count = suppressed == null ? 0 : suppressed.length;
        Throwable[] longer = new Throwable[count + 1];
        if (count > 0) {
            System.arraycopy(suppressed, 0, longer, 0, count);
        }
        longer[count] = exception;
        suppressed = longer;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    final int frameCount() {
        if (givenTrace != null) {
            return givenTrace.length;
        }
        return backtrace == null ? 0 : backtrace.length;
    }

    /** Frames are decoded one at a time, so that a small heap can print a deep trace. */
    final StackTraceElement frame(int index) {
        return givenTrace != null ? givenTrace[index] : new StackTraceElement(backtrace[index]);
    }

    private native int[] captureBacktrace();
}
