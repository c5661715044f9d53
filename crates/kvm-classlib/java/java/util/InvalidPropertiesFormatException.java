package java.util;

import java.io.IOException;

/** A document is not the XML of {@link Properties}. */
public class InvalidPropertiesFormatException extends IOException {
    public InvalidPropertiesFormatException(String message) {
        super(message);
    }

    public InvalidPropertiesFormatException(Throwable cause) {
        super(cause);
    }
}
