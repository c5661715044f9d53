package java.security;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

/** A serialised object, and its signature. */
public final class SignedObject implements Serializable {
    private final byte[] content;
    private final byte[] signature;
    /** Streams have this name. */
    private final String thealgorithm;

    public SignedObject(Serializable object, PrivateKey key, Signature signer) throws IOException, InvalidKeyException,
            SignatureException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        content = bytes.toByteArray();
        signer.initSign(key);
        signer.update(content.clone());
        signature = signer.sign();
        thealgorithm = signer.getAlgorithm();
    }

    public Object getObject() throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(content)).readObject();
    }

    public byte[] getSignature() {
        return signature.clone();
    }

    public String getAlgorithm() {
        return thealgorithm;
    }

    public boolean verify(PublicKey key, Signature verifier) throws InvalidKeyException, SignatureException {
        verifier.initVerify(key);
        verifier.update(content.clone());
        return verifier.verify(signature.clone());
    }
}
