package java.nio.charset;

import java.kvm.BuiltInCharset;
import java.kvm.CharsetEncoding;
import java.kvm.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A named character encoding. */
public abstract class Charset implements Comparable<Charset> {
    private final String name;
    private final String[] aliases;

    protected Charset(String canonicalName, String[] aliases) {
        name = canonicalName;
        this.aliases = aliases == null ? new String[0] : aliases.clone();
        if (!(this instanceof BuiltInCharset)) {
            checkName(canonicalName);
            for (String alias : this.aliases) {
                checkName(alias);
            }
        }
    }

    public static Charset defaultCharset() {
        return BuiltInCharset.ofKind(Encoding.getDefault().kind);
    }

    public static Charset forName(String name) {
        Charset charset = forName(name, null);
        if (charset == null) {
            checkName(name);
            throw new UnsupportedCharsetException(name);
        }
        return charset;
    }

    public static Charset forName(String name, Charset fallback) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        int kind = BuiltInCharset.kindOf(name);
        return kind < 0 ? ProvidedCharsets.find(name, fallback) : BuiltInCharset.ofKind(kind);
    }

    public static boolean isSupported(String name) {
        Charset charset = forName(name, null);
        checkName(name);
        return charset != null;
    }

    private static void checkName(String name) {
        boolean legal = !name.isEmpty();
        for (int i = 0; legal && i < name.length(); i++) {
            char c = name.charAt(i);
            legal = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
                    || i > 0 && "-+.:_".indexOf(c) >= 0;
        }
        if (!legal) {
            throw new IllegalCharsetNameException(name);
        }
    }

    public static SortedMap<String, Charset> availableCharsets() {
        SortedMap<String, Charset> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int kind = 0; Encoding.names(kind) != null; kind++) {
            Charset charset = BuiltInCharset.ofKind(kind);
            all.put(charset.name, charset);
        }
        ProvidedCharsets.addAll(all);
        return Collections.unmodifiableSortedMap(all);
    }

    public final String name() {
        return name;
    }

    public final Set<String> aliases() {
        String[] names = this instanceof BuiltInCharset ? ((BuiltInCharset) this).otherNames() : aliases;
        return Set.of(names);
    }

    public final boolean isRegistered() {
        return !name.regionMatches(true, 0, "x-", 0, 2);
    }

    /**
     * Not in Java SE. The built-in charsets override it, so an image has coders for it only if it has another charset.
     */
    public Encoding asEncoding() {
        return new CharsetEncoding(this);
    }

    public abstract boolean contains(Charset other);

    public abstract CharsetDecoder newDecoder();

    public abstract CharsetEncoder newEncoder();

    public final CharBuffer decode(ByteBuffer bytes) {
        try {
            return CharsetEncoding.replacingDecoder(this).decode(bytes);
        } catch (CharacterCodingException impossible) {
            throw new Error(impossible);
        }
    }

    public final ByteBuffer encode(CharBuffer chars) {
        try {
            return CharsetEncoding.replacingEncoder(this).encode(chars);
        } catch (CharacterCodingException impossible) {
            throw new Error(impossible);
        }
    }

    public final ByteBuffer encode(String text) {
        return encode(CharBuffer.wrap(text.toCharArray()));
    }

    public boolean canEncode() {
        return true;
    }

    public String displayName(Locale locale) {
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
