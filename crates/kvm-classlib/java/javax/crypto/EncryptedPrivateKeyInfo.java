package javax.crypto;

import java.io.IOException;
import java.kvm.security.AlgorithmNames;
import java.kvm.security.Der;
import java.kvm.security.Engine;
import java.security.AlgorithmParameters;
import java.security.DEREncodable;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Objects;
import java.util.TreeSet;

/** A private key that is encrypted as PKCS #8 describes. */
public class EncryptedPrivateKeyInfo implements DEREncodable {
    private final byte[] encoded;
    private final String oid;
    private final byte[] data;
    private AlgorithmParameters parameters;

    public EncryptedPrivateKeyInfo(byte[] encoded) throws IOException {
        this.encoded = encoded.clone();
        Der whole = Der.of(this.encoded).expect(Der.SEQUENCE);
        Der identifier = whole.next(Der.SEQUENCE);
        oid = identifier.next(Der.OID).oid();
        data = whole.next(Der.OCTETS).content();
        whole.end();
        Der given = identifier.hasNext() ? identifier.next() : null;
        try {
            if (given != null && given.tag != Der.NULL) {
                parameters = AlgorithmParameters.getInstance(oid);
                parameters.init(given.encoded());
            }
        } catch (NoSuchAlgorithmException unknown) {
            // The data can still be had, and decrypted with a cipher of the caller's.
        }
    }

    public EncryptedPrivateKeyInfo(String algorithm, byte[] data) throws NoSuchAlgorithmException {
        this(oidOf(algorithm), null, data);
    }

    public EncryptedPrivateKeyInfo(AlgorithmParameters parameters, byte[] data) throws NoSuchAlgorithmException {
        this(oidOf(parameters.getAlgorithm()), parameters, data);
    }

    private EncryptedPrivateKeyInfo(String oid, AlgorithmParameters parameters, byte[] data)
            throws NoSuchAlgorithmException {
        if (data.length == 0) {
            throw new IllegalArgumentException("the encryptedData parameter must not be empty");
        }
        this.oid = oid;
        this.parameters = parameters;
        this.data = data.clone();
        try {
            byte[] identifier = Der.encode(Der.SEQUENCE, Der.encodeOid(oid), parameters == null ? Der.encode(Der.NULL)
                    : parameters.getEncoded());
            encoded = Der.encode(Der.SEQUENCE, identifier, Der.encode(Der.OCTETS, data));
        } catch (IOException unencodable) {
            throw new NoSuchAlgorithmException(unencodable);
        }
    }

    /** Providers give the identifier of an algorithm as one of its aliases. */
    private static String oidOf(String algorithm) throws NoSuchAlgorithmException {
        if (algorithm.matches("(OID\\.)?[0-9.]+")) {
            return algorithm.replace("OID.", "");
        }
        for (Provider provider : Security.getProviders()) {
            for (String key : new TreeSet<>(provider.stringPropertyNames())) {
                if (provider.getProperty(key).equalsIgnoreCase(algorithm)
                        && key.matches("Alg\\.Alias\\.(Cipher|AlgorithmParameters)\\.[0-9.]+")) {
                    return key.replaceFirst("\\D+", "");
                }
            }
        }
        throw new NoSuchAlgorithmException("unrecognized algorithm name: " + algorithm);
    }

    public String getAlgName() {
        for (Provider provider : Security.getProviders()) {
            Provider.Service service = provider.getService("Cipher", oid);
            if (service != null) {
                return service.getAlgorithm();
            }
        }
        return oid;
    }

    public AlgorithmParameters getAlgParameters() {
        return parameters;
    }

    public byte[] getEncryptedData() {
        return data.clone();
    }

    public byte[] getEncoded() throws IOException {
        return encoded.clone();
    }

    public PKCS8EncodedKeySpec getKeySpec(Cipher cipher) throws InvalidKeySpecException {
        try {
            byte[] plain = cipher.doFinal(data);
            Der key = Der.of(plain).expect(Der.SEQUENCE);
            key.next(Der.INTEGER);
            return new PKCS8EncodedKeySpec(plain, AlgorithmNames.of(key.next(Der.SEQUENCE).next(Der.OID).oid()));
        } catch (GeneralSecurityException | IOException | IllegalStateException failure) {
            throw new InvalidKeySpecException("Cannot retrieve the PKCS8EncodedKeySpec", failure);
        }
    }

    public PKCS8EncodedKeySpec getKeySpec(Key key) throws NoSuchAlgorithmException, InvalidKeyException {
        return decrypt(key, null);
    }

    public PKCS8EncodedKeySpec getKeySpec(Key key, String provider) throws NoSuchProviderException,
            NoSuchAlgorithmException, InvalidKeyException {
        return decrypt(key, Engine.named(Objects.requireNonNull(provider)));
    }

    public PKCS8EncodedKeySpec getKeySpec(Key key, Provider provider) throws NoSuchAlgorithmException,
            InvalidKeyException {
        return decrypt(key, Objects.requireNonNull(provider));
    }

    private PKCS8EncodedKeySpec decrypt(Key key, Provider provider) throws NoSuchAlgorithmException,
            InvalidKeyException {
        Objects.requireNonNull(key, "decryptKey is null");
        try {
            Cipher cipher = provider == null ? Cipher.getInstance(oid) : Cipher.getInstance(oid, provider);
            cipher.init(Cipher.DECRYPT_MODE, key, parameters);
            return getKeySpec(cipher);
        } catch (NoSuchPaddingException | InvalidAlgorithmParameterException | InvalidKeySpecException failure) {
            throw new InvalidKeyException("Cannot retrieve the PKCS8EncodedKeySpec", failure);
        }
    }
}
