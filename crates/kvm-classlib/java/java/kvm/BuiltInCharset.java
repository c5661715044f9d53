package java.kvm;

import java.kvm.nio.BuiltInDecoder;
import java.kvm.nio.BuiltInEncoder;
import java.kvm.nio.Coders;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Arrays;

/** The public face of an {@link Encoding}. There is one instance of each kind, so programs may compare them with ==. */
public final class BuiltInCharset extends Charset {
    /** Those that have been asked for, the newest first. */
    private static BuiltInCharset newest;

    private final BuiltInCharset older;
    private final int kind;
    private Encoding encoding;

    private BuiltInCharset(String name, int kind) {
        super(name, null);
        this.kind = kind;
        older = newest;
    }

    public static Charset ofKind(int kind) {
        return of(kind, null);
    }

    /** A caller that gives the canonical name saves looking it up, and can have a charset that this build lacks. */
    public static synchronized Charset of(int kind, String name) {
        for (BuiltInCharset known = newest; known != null; known = known.older) {
            if (known.kind == kind) {
                return known;
            }
        }
        if (name == null) {
            String names = Encoding.names(kind);
            name = names.substring(0, names.indexOf(' '));
        }
        return newest = new BuiltInCharset(name, kind);
    }

    /** The kind that has this name or alias, in any case, or -1. */
    public static native int kindOf(String name);

    public String[] otherNames() {
        String[] names = Encoding.names(asEncoding().kind).split(" ");
        return Arrays.copyOfRange(names, 2, names.length);
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new BuiltInDecoder(this, asEncoding().kind);
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new BuiltInEncoder(this, asEncoding().kind);
    }

    @Override
    public boolean contains(Charset other) {
        if (!(other instanceof BuiltInCharset)) {
            return false;
        }
        int family = Coders.family(asEncoding().kind);
        return other == this || ((BuiltInCharset) other).kind == Encoding.US_ASCII
                || family >= Coders.UTF_8 && family <= Coders.MARKED_UTF_32 || family == Coders.GB18030;
    }

    @Override
    public Encoding asEncoding() {
        if (encoding == null) {
            if (Encoding.kindOf(name()) < 0) {
                throw new UnsupportedCharsetException(name());
            }
            encoding = new Encoding(kind);
        }
        return encoding;
    }
}
