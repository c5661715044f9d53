package java.nio.charset;

import java.kvm.BuiltInCharset;
import java.kvm.Encoding;

/** The charsets that every Java platform has. */
public final class StandardCharsets {
    public static final Charset US_ASCII = BuiltInCharset.of(Encoding.US_ASCII, "US-ASCII");
    public static final Charset ISO_8859_1 = BuiltInCharset.of(Encoding.ISO_8859_1, "ISO-8859-1");
    public static final Charset UTF_8 = BuiltInCharset.of(Encoding.UTF_8, "UTF-8");
    public static final Charset UTF_16BE = BuiltInCharset.of(Encoding.UTF_16BE, "UTF-16BE");
    public static final Charset UTF_16LE = BuiltInCharset.of(Encoding.UTF_16LE, "UTF-16LE");
    public static final Charset UTF_16 = BuiltInCharset.of(Encoding.UTF_16, "UTF-16");
    public static final Charset UTF_32BE = BuiltInCharset.of(Encoding.UTF_32BE, "UTF-32BE");
    public static final Charset UTF_32LE = BuiltInCharset.of(Encoding.UTF_32LE, "UTF-32LE");
    public static final Charset UTF_32 = BuiltInCharset.of(Encoding.UTF_32, "UTF-32");

    private StandardCharsets() {
    }
}
