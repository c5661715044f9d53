package java.nio.charset;

import java.kvm.BuiltInCharset;
import java.kvm.Encoding;

/** The charsets that every Java platform has. */
public final class StandardCharsets {
    public static final Charset US_ASCII = BuiltInCharset.ofKind(Encoding.US_ASCII);
    public static final Charset ISO_8859_1 = BuiltInCharset.ofKind(Encoding.ISO_8859_1);
    public static final Charset UTF_8 = BuiltInCharset.ofKind(Encoding.UTF_8);
    public static final Charset UTF_16BE = BuiltInCharset.ofKind(Encoding.UTF_16BE);
    public static final Charset UTF_16LE = BuiltInCharset.ofKind(Encoding.UTF_16LE);
    public static final Charset UTF_16 = BuiltInCharset.ofKind(Encoding.UTF_16);

    private StandardCharsets() {
    }
}
