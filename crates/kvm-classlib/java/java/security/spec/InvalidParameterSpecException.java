package java.security.spec;

import java.security.GeneralSecurityException;

/** The description of some parameters is malformed, or of the wrong kind. */
public class InvalidParameterSpecException extends GeneralSecurityException {
    public InvalidParameterSpecException() {}

    public InvalidParameterSpecException(String message) {
        super(message);
    }
}
