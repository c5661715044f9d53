package javax.crypto;

import java.kvm.security.Engine;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.Locale;

/**
 * A name such as {@code AES/CBC/PKCS5Padding}. A provider may have all of it, or a part to which the rest can be added.
 */
final class Transformation {
    private final String algorithm;
    /** Both are null if the name has only an algorithm. */
    private String mode;
    private String padding;

    Transformation(String name) throws NoSuchAlgorithmException {
        if (name == null || name.isEmpty()) {
            throw new NoSuchAlgorithmException("Null or empty transformation");
        }
        // The slash in the name of a digest, such as SHA512/256, divides nothing.
        String[] parts = name.contains("512/2") ? name.split("(?<!512)/|/(?!2)", -1) : name.split("/", -1);
        algorithm = parts[0].trim();
        if (parts.length == 3) {
            mode = parts[1].trim();
            padding = parts[2].trim();
        }
        if (algorithm.isEmpty() || parts.length != 1 && parts.length != 3) {
            throw new NoSuchAlgorithmException("Invalid transformation format:" + name);
        }
        if (mode != null && (mode.isEmpty() || padding.isEmpty())) {
            throw new NoSuchAlgorithmException("Invalid transformation: missing mode and/or padding-" + name);
        }
    }

    Engine.Offer offerOf(Provider provider) {
        if (mode == null) {
            return offer(provider, algorithm, null, null);
        }
        Engine.Offer offer = offer(provider, algorithm + "/" + mode + "/" + padding, null, null);
        if (offer == null) {
            offer = offer(provider, algorithm + "/" + mode, null, padding);
        }
        if (offer == null) {
            offer = offer(provider, algorithm + "//" + padding, mode, null);
        }
        return offer != null ? offer : offer(provider, algorithm, mode, padding);
    }

    private static Engine.Offer offer(Provider provider, String name, String mode, String padding) {
        Provider.Service service = provider.getService("Cipher", name);
        if (service == null || mode != null && !allows(service.getAttribute("SupportedModes"), mode)) {
            return null;
        }
        return new Engine.Offer(service, null) {
            @Override
            protected Object instantiate() throws GeneralSecurityException {
                Object made = super.instantiate();
                if (mode != null && made instanceof CipherSpi) {
                    ((CipherSpi) made).engineSetMode(mode);
                }
                if (padding != null && made instanceof CipherSpi) {
                    ((CipherSpi) made).engineSetPadding(padding);
                }
                return made;
            }
        };
    }

    private static boolean allows(String pattern, String name) {
        return pattern == null || name.toUpperCase(Locale.ROOT).matches(pattern);
    }
}
