package java.lang;

/** A serious failure of the VM that has no other name. */
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}

    public UnknownError(String message) {
        super(message);
    }
}
