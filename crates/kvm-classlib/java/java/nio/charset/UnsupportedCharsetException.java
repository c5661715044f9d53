package java.nio.charset;

import java.kvm.Encoding;

/** No charset has the given name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
    private final String charsetName;

    public UnsupportedCharsetException(String charsetName) {
        super(charsetName == null ? "null" : Encoding.refusal(charsetName));
        this.charsetName = charsetName;
    }

    public String getCharsetName() {
        return charsetName;
    }
}
