package java.security;

import java.io.NotSerializableException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Locale;
import javax.crypto.spec.SecretKeySpec;

/** What stands for a key in a stream of objects. */
public class KeyRep implements Serializable {
    private final Type type;
    private final String algorithm;
    private final String format;
    private final byte[] encoded;

    public enum Type {
        SECRET,
        PUBLIC,
        PRIVATE
    }

    public KeyRep(Type type, String algorithm, String format, byte[] encoded) {
        if (type == null || algorithm == null || format == null || encoded == null) {
            throw new NullPointerException("invalid null input(s)");
        }
        this.type = type;
        this.algorithm = algorithm;
        this.format = format.toUpperCase(Locale.ROOT);
        this.encoded = encoded.clone();
    }

    protected Object readResolve() throws ObjectStreamException {
        try {
            switch (type + "/" + format) {
                case "SECRET/RAW":
                    return new SecretKeySpec(encoded, algorithm);
                case "PUBLIC/X.509":
                    return KeyFactory.getInstance(algorithm).generatePublic(new X509EncodedKeySpec(encoded));
                case "PRIVATE/PKCS#8":
                    return KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(encoded));
                default:
                    throw new NotSerializableException("unrecognized type/format combination: " + type + "/" + format);
            }
        } catch (GeneralSecurityException | IllegalArgumentException failure) {
            throw (ObjectStreamException) new NotSerializableException("java.security.Key: [" + type + "] [" + algorithm
                    + "] [" + format + "]").initCause(failure);
        }
    }
}
