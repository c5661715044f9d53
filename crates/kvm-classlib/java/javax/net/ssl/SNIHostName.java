package javax.net.ssl;

import java.net.IDN;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** A server's name in the DNS. */
public final class SNIHostName extends SNIServerName {
    private final String name;

    public SNIHostName(String name) {
        this(ascii(Objects.requireNonNull(name, "Server name value of host_name cannot be null"))
                .getBytes(StandardCharsets.US_ASCII));
    }

    public SNIHostName(byte[] encoded) {
        super(StandardConstants.SNI_HOST_NAME, encoded);
        name = ascii(new String(encoded, StandardCharsets.UTF_8));
        if (name.isEmpty() || name.endsWith(".")) {
            throw new IllegalArgumentException(
                    "Server name value of host_name cannot " + (name.isEmpty() ? "be empty" : "have the trailing dot"));
        }
    }

    private static String ascii(String name) {
        return IDN.toASCII(name, IDN.USE_STD3_ASCII_RULES);
    }

    public static SNIMatcher createSNIMatcher(String regex) {
        Pattern pattern = Pattern.compile(Objects.requireNonNull(regex, "The regular expression cannot be null"),
                Pattern.CASE_INSENSITIVE);
        return new SNIMatcher(StandardConstants.SNI_HOST_NAME) {
            @Override
            public boolean matches(SNIServerName name) {
                String text = new String(name.getEncoded(), StandardCharsets.UTF_8);
                return name.getType() == getType()
                        && (pattern.matcher(text).matches() || pattern.matcher(IDN.toUnicode(text)).matches());
            }
        };
    }

    public String getAsciiName() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SNIHostName && name.equalsIgnoreCase(((SNIHostName) other).name);
    }

    @Override
    public int hashCode() {
        return 31 * 17 + name.toUpperCase(Locale.ROOT).hashCode();
    }

    @Override
    public String toString() {
        return "type=host_name (0), value=" + name;
    }
}
