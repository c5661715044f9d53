package java.lang.reflect;

/** A member cannot be made accessible. */
public class InaccessibleObjectException extends RuntimeException {
    private static final long serialVersionUID = 4158786093378140901L;

    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) {
        super(message);
    }
}
