package java.nio.charset;

import java.kvm.BuiltInCharset;
import java.kvm.Encoding;

/** A named character encoding. The only ones are those of {@link StandardCharsets}. */
public abstract class Charset implements Comparable<Charset> {
    private final String name;

    protected Charset(String canonicalName, String[] aliases) {
        name = canonicalName;
    }

    public static Charset defaultCharset() {
        return BuiltInCharset.ofKind(Encoding.getDefault().kind);
    }

    public static Charset forName(String name) {
        int kind = kindOf(name);
        if (kind < 0) {
            throw new UnsupportedCharsetException(name);
        }
        return BuiltInCharset.ofKind(kind);
    }

    public static boolean isSupported(String name) {
        return kindOf(name) >= 0;
    }

    private static int kindOf(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        boolean legal = !name.isEmpty();
        for (int i = 0; legal && i < name.length(); i++) {
            char c = name.charAt(i);
            legal = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
                    || i > 0 && "-+.:_".indexOf(c) >= 0;
        }
        if (!legal) {
            throw new IllegalCharsetNameException(name);
        }
        return Encoding.kindOf(name);
    }

    public final String name() {
        return name;
    }

    public String displayName() {
        return name;
    }

    @Override
    public final int compareTo(Charset other) {
        return name.compareToIgnoreCase(other.name);
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Charset && name.equals(((Charset) other).name);
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
