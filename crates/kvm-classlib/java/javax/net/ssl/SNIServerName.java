package javax.net.ssl;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;

/** A name by which a client asks for a server. */
public abstract class SNIServerName {
    private final int type;
    private final byte[] encoded;

    protected SNIServerName(int type, byte[] encoded) {
        this.type = checkType(type);
        this.encoded = Objects.requireNonNull(encoded, "Server name encoded value cannot be null").clone();
    }

    static int checkType(int type) {
        if (type >>> 8 != 0) {
            throw new IllegalArgumentException(
                    "Server name type cannot be " + (type < 0 ? "less than zero" : "greater than 255"));
        }
        return type;
    }

    public final int getType() {
        return type;
    }

    public final byte[] getEncoded() {
        return encoded.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && type == ((SNIServerName) other).type
                && Arrays.equals(encoded, ((SNIServerName) other).encoded);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * 17 + type) + Arrays.hashCode(encoded);
    }

    @Override
    public String toString() {
        return "type=" + (type == 0 ? "host_name (0)" : "(" + type + ")") + ", value="
                + (encoded.length == 0 ? "(empty)" : HexFormat.ofDelimiter(":").withUpperCase().formatHex(encoded));
    }
}
