package javax.xml.transform;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Objects;

/** A transformation failed. */
public class TransformerException extends Exception {
    private SourceLocator locator;
    private Throwable containedException;

    public TransformerException(String message) {
        this(message, null, null);
    }

    public TransformerException(Throwable cause) {
        this(null, null, cause);
    }

    public TransformerException(String message, Throwable cause) {
        this(message, null, cause);
    }

    public TransformerException(String message, SourceLocator locator) {
        this(message, locator, null);
    }

    public TransformerException(String message, SourceLocator locator, Throwable cause) {
        super(message != null && !message.isEmpty() ? message : cause == null ? "" : cause.toString());
        this.locator = locator;
        containedException = cause;
    }

    public SourceLocator getLocator() {
        return locator;
    }

    public void setLocator(SourceLocator locator) {
        this.locator = locator;
    }

    public Throwable getException() {
        return containedException;
    }

    @Override
    public Throwable getCause() {
        return containedException;
    }

    @Override
    public synchronized Throwable initCause(Throwable cause) {
        if (containedException != null) {
            throw new IllegalStateException("Can't overwrite cause");
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted");
        }
        containedException = cause;
        return this;
    }

    public String getMessageAndLocation() {
        return Objects.toString(super.getMessage(), "") + Objects.toString(getLocationAsString(), "");
    }

    public String getLocationAsString() {
        if (locator == null) {
            return null;
        }
        return (locator.getSystemId() == null ? "" : "; SystemID: " + locator.getSystemId())
                + (locator.getLineNumber() == 0 ? "" : "; Line#: " + locator.getLineNumber())
                + (locator.getColumnNumber() == 0 ? "" : "; Column#: " + locator.getColumnNumber());
    }

    @Override
    public void printStackTrace() {
        printStackTrace(System.err);
    }

    @Override
    public void printStackTrace(PrintStream out) {
        printStackTrace(new PrintWriter(out));
    }

    @Override
    public void printStackTrace(PrintWriter given) {
        PrintWriter out = given != null ? given : new PrintWriter(System.err);
        if (getLocationAsString() != null) {
            out.println(getLocationAsString());
        }
        super.printStackTrace(out);
        out.flush();
    }
}
