package javax.crypto;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.kvm.security.Engine;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.util.Objects;

/** A serialised object that is encrypted. */
public class SealedObject implements Serializable {
    protected byte[] encodedParams;
    private final byte[] encryptedContent;
    private final String sealAlg;
    private final String paramsAlg;

    public SealedObject(Serializable object, Cipher cipher) throws IOException, IllegalBlockSizeException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        try {
            encryptedContent = cipher.doFinal(bytes.toByteArray());
        } catch (BadPaddingException decrypting) {
            throw new IOException(decrypting);
        }
        AlgorithmParameters parameters = cipher.getParameters();
        encodedParams = parameters == null ? null : parameters.getEncoded();
        paramsAlg = parameters == null ? null : parameters.getAlgorithm();
        sealAlg = cipher.getAlgorithm();
    }

    protected SealedObject(SealedObject original) {
        encodedParams = original.encodedParams == null ? null : original.encodedParams.clone();
        encryptedContent = original.encryptedContent;
        sealAlg = original.sealAlg;
        paramsAlg = original.paramsAlg;
    }

    public final String getAlgorithm() {
        return sealAlg;
    }

    public final Object getObject(Key key) throws IOException, ClassNotFoundException, NoSuchAlgorithmException,
            InvalidKeyException {
        return open(key, null);
    }

    public final Object getObject(Key key, String provider) throws IOException, ClassNotFoundException,
            NoSuchAlgorithmException, NoSuchProviderException, InvalidKeyException {
        return open(key, Engine.named(provider));
    }

    public final Object getObject(Cipher cipher) throws IOException, ClassNotFoundException, IllegalBlockSizeException,
            BadPaddingException {
        return new ObjectInputStream(new ByteArrayInputStream(cipher.doFinal(encryptedContent.clone()))).readObject();
    }

    private Object open(Key key, Provider provider) throws IOException, ClassNotFoundException,
            NoSuchAlgorithmException, InvalidKeyException {
        Objects.requireNonNull(key, "key is null");
        try {
            Cipher cipher = provider == null ? Cipher.getInstance(sealAlg) : Cipher.getInstance(sealAlg, provider);
            if (encodedParams == null) {
                cipher.init(Cipher.DECRYPT_MODE, key);
            } else {
                AlgorithmParameters parameters = provider == null ? AlgorithmParameters.getInstance(paramsAlg)
                        : AlgorithmParameters.getInstance(paramsAlg, provider);
                parameters.init(encodedParams);
                cipher.init(Cipher.DECRYPT_MODE, key, parameters);
            }
            return getObject(cipher);
        } catch (NoSuchPaddingException absent) {
            throw new NoSuchAlgorithmException("Padding that was used in sealing operation not available", absent);
        } catch (InvalidAlgorithmParameterException | IllegalBlockSizeException | BadPaddingException failure) {
            throw new InvalidKeyException(failure.getMessage(), failure);
        }
    }
}
