package java.security;

/** An algorithm is asked for that the library lacks. */
public class NoSuchAlgorithmException extends GeneralSecurityException {
    public NoSuchAlgorithmException() {}

    public NoSuchAlgorithmException(String message) {
        super(message);
    }
}
