package javax.crypto;

/** A message is not the one that was authenticated. */
public class AEADBadTagException extends BadPaddingException {
    public AEADBadTagException() {}

    public AEADBadTagException(String message) {
        super(message);
    }
}
