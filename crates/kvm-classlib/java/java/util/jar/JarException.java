package java.util.jar;

import java.util.zip.ZipException;

/** A JAR is damaged. */
public class JarException extends ZipException {
    public JarException() {
    }

    public JarException(String message) {
        super(message);
    }
}
