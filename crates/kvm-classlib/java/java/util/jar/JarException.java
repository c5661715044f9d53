package java.util.jar;

import java.util.zip.ZipException;

/** A JAR is damaged. */
public class JarException extends ZipException {
    private static final long serialVersionUID = 7159778400963954473L;

    public JarException() {
    }

    public JarException(String message) {
        super(message);
    }
}
