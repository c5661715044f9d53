package java.kvm;

import java.nio.charset.Charset;

/** The public face of an {@link Encoding}. There is one instance of each kind, so programs may compare them with ==. */
public final class BuiltInCharset extends Charset {
    private static final Charset[] BY_KIND = {
        new BuiltInCharset("UTF-8", Encoding.UTF_8),
        new BuiltInCharset("ISO-8859-1", Encoding.ISO_8859_1),
        new BuiltInCharset("US-ASCII", Encoding.US_ASCII),
        new BuiltInCharset("UTF-16BE", Encoding.UTF_16BE),
        new BuiltInCharset("UTF-16LE", Encoding.UTF_16LE),
        new BuiltInCharset("UTF-16", Encoding.UTF_16),
    };

    final Encoding encoding;

    private BuiltInCharset(String name, int kind) {
        super(name, null);
        encoding = new Encoding(kind);
    }

    public static Charset ofKind(int kind) {
        return BY_KIND[kind];
    }
}
