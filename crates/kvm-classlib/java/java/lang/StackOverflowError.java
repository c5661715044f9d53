package java.lang;

/** A thread's calls nest deeper than its stack allows. */
public class StackOverflowError extends VirtualMachineError {
    public StackOverflowError() {}

    public StackOverflowError(String message) {
        super(message);
    }
}
