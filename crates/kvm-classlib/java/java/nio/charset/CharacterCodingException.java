package java.nio.charset;

import java.io.IOException;

/** A text cannot be encoded or decoded. */
public class CharacterCodingException extends IOException {
    public CharacterCodingException() {}
}
