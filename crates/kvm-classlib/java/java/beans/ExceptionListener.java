package java.beans;

/** Receives exceptions that can be recovered from. */
public interface ExceptionListener {
    void exceptionThrown(Exception exception);
}
