package javax.security.auth.x500;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.kvm.security.Der;
import java.security.Principal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** A distinguished name of X.500, such as {@code CN=Duke, O=Example}. */
public final class X500Principal implements Principal, Serializable {
    public static final String RFC1779 = "RFC1779";
    public static final String RFC2253 = "RFC2253";
    public static final String CANONICAL = "CANONICAL";

    /** The most specific comes first, as in text. The encoding has them the other way round. */
    private final transient List<List<Attribute>> levels;
    private final transient byte[] encoded;
    private transient String canonical;

    public X500Principal(String name) {
        this(name, Collections.emptyMap());
    }

    public X500Principal(String name, Map<String, String> keywords) {
        Objects.requireNonNull(name, "provided null name");
        Objects.requireNonNull(keywords, "provided null keyword map");
        try {
            levels = new NameParser(name, keywords).parse();
        } catch (IOException malformed) {
            throw new IllegalArgumentException("improperly specified input name: " + name, malformed);
        }
        byte[][] sets = new byte[levels.size()][];
        for (int i = 0; i < sets.length; i++) {
            sets[sets.length - 1 - i] = encode(levels.get(i));
        }
        encoded = Der.encode(Der.SEQUENCE, sets);
    }

    public X500Principal(byte[] name) {
        levels = new ArrayList<>();
        try {
            encoded = name.clone();
            for (Der all = Der.of(encoded).expect(Der.SEQUENCE); all.hasNext(); ) {
                List<Attribute> level = new ArrayList<>();
                for (Der set = all.next(Der.SET); set.hasNext(); ) {
                    level.add(new Attribute(set.next()));
                }
                levels.add(level);
            }
        } catch (IOException | NullPointerException malformed) {
            throw new IllegalArgumentException("improperly specified input name", malformed);
        }
        Collections.reverse(levels);
    }

    public X500Principal(InputStream in) {
        this(read(Objects.requireNonNull(in, "provided null input stream")));
    }

    private static byte[] read(InputStream in) {
        try {
            return Der.read(in.read(), in);
        } catch (IOException malformed) {
            throw new IllegalArgumentException("improperly specified input stream", malformed);
        }
    }

    private static byte[] encode(List<Attribute> level) {
        byte[][] pairs = new byte[level.size()][];
        Arrays.setAll(pairs, i -> level.get(i).encoded);
        Arrays.sort(pairs, Comparator.comparing(Der::hex));
        return Der.encode(Der.SET, pairs);
    }

    @Override
    public String getName() {
        return getName(RFC2253);
    }

    public String getName(String format) {
        if (CANONICAL.equalsIgnoreCase(format)) {
            return canonical != null ? canonical
                    : (canonical = write(Attribute.Style.CANONICAL, Collections.emptyMap()));
        }
        return getName(format, Collections.emptyMap());
    }

    public String getName(String format, Map<String, String> keywords) {
        Objects.requireNonNull(keywords, "provided null OID map");
        if (!RFC1779.equalsIgnoreCase(format) && !RFC2253.equalsIgnoreCase(format)) {
            throw new IllegalArgumentException("invalid format specified");
        }
        return write(RFC1779.equalsIgnoreCase(format) ? Attribute.Style.RFC1779 : Attribute.Style.RFC2253, keywords);
    }

    private String write(Attribute.Style style, Map<String, String> keywords) {
        boolean isSpaced = style == Attribute.Style.RFC1779 || style == Attribute.Style.DISPLAY;
        StringJoiner name = new StringJoiner(isSpaced ? ", " : ",");
        for (List<Attribute> level : levels) {
            List<String> pairs = new ArrayList<>();
            for (Attribute attribute : level) {
                pairs.add(attribute.format(style, keywords));
            }
            if (style == Attribute.Style.CANONICAL) {
                pairs.sort(Comparator.comparing((String pair) -> Character.isDigit(pair.charAt(0)))
                        .thenComparing(pair -> pair));
            }
            name.add(String.join(isSpaced ? " + " : "+", pairs));
        }
        return name.toString();
    }

    public byte[] getEncoded() {
        return encoded.clone();
    }

    @Override
    public String toString() {
        return write(Attribute.Style.DISPLAY, Collections.emptyMap());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof X500Principal && getName(CANONICAL).equals(((X500Principal) other).getName(CANONICAL));
    }

    @Override
    public int hashCode() {
        return getName(CANONICAL).hashCode();
    }
}
