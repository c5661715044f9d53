package java.kvm.security;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Extension;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import javax.security.auth.x500.X500Principal;

/** Reads the values of the extensions of RFC 5280. */
public final class Extensions {
    public static final String SUBJECT_KEY = "2.5.29.14";
    public static final String PRIVATE_KEY_PERIOD = "2.5.29.16";
    public static final String SUBJECT_NAMES = "2.5.29.17";
    public static final String ISSUER_NAMES = "2.5.29.18";
    public static final String BASIC_CONSTRAINTS = "2.5.29.19";
    public static final String LIST_NUMBER = "2.5.29.20";
    public static final String REASON = "2.5.29.21";
    public static final String INVALIDITY_DATE = "2.5.29.24";
    public static final String POLICIES = "2.5.29.32";
    public static final String AUTHORITY_KEY = "2.5.29.35";
    public static final String PURPOSES = "2.5.29.37";

    // Kinds of name.
    public static final int MAILBOX = 1;
    public static final int HOST = 2;
    public static final int DIRECTORY = 4;
    public static final int LOCATOR = 6;
    public static final int ADDRESS = 7;
    public static final int REGISTERED = 8;

    private Extensions() {}

    /** Null if it is absent. */
    public static Der value(X509Extension holder, String oid) throws IOException {
        byte[] wrapped = holder.getExtensionValue(oid);
        return wrapped == null ? null : Der.of(Der.of(wrapped).expect(Der.OCTETS).content());
    }

    public static List<String> purposes(X509Extension holder) throws CertificateParsingException {
        try {
            Der all = value(holder, PURPOSES);
            List<String> purposes = new ArrayList<>();
            while (all != null && all.hasNext()) {
                purposes.add(all.next(Der.OID).oid());
            }
            return all == null ? null : Collections.unmodifiableList(purposes);
        } catch (IOException malformed) {
            throw new CertificateParsingException(malformed);
        }
    }

    public static Collection<List<?>> names(X509Extension holder, String oid) throws CertificateParsingException {
        try {
            Der all = value(holder, oid);
            List<List<?>> names = new ArrayList<>();
            while (all != null && all.hasNext()) {
                Der name = all.next();
                names.add(List.of(name.tag & 0x1F, name(name.tag & 0x1F, name)));
            }
            return all == null ? null : Collections.unmodifiableCollection(names);
        } catch (IOException | IllegalArgumentException malformed) {
            throw new CertificateParsingException(malformed);
        }
    }

    /** A string, or the encoding of a kind that has no text. */
    public static Object name(int kind, Der name) throws IOException {
        switch (kind) {
            case MAILBOX:
            case HOST:
            case LOCATOR:
                return new String(name.content(), StandardCharsets.ISO_8859_1);
            case DIRECTORY:
                return new X500Principal(name.tag == Der.SEQUENCE ? name.encoded() : name.content()).getName();
            case ADDRESS:
                return address(name.content());
            case REGISTERED:
                return name.oid();
            default:
                return Der.encode(Der.SEQUENCE, name.content());
        }
    }

    private static String address(byte[] bytes) throws IOException {
        if (bytes.length != 4 && bytes.length != 16) {
            throw new IOException("Invalid IP address");
        }
        StringJoiner text = new StringJoiner(bytes.length == 4 ? "." : ":");
        for (int i = 0; i < bytes.length; i++) {
            text.add(bytes.length == 4 ? Integer.toString(bytes[i] & 0xFF)
                    : Integer.toHexString((bytes[i] & 0xFF) << 8 | bytes[++i] & 0xFF));
        }
        return text.toString();
    }
}
