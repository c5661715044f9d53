// library: libbcprov-java bcprov.jar
// no-rom: it has no keep-rules
import static java.nio.charset.StandardCharsets.UTF_8;

import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.signers.Ed25519Signer;
import org.bouncycastle.util.encoders.Hex;

/** Derives a key from a phrase, encrypts a document, signs it, and opens it again. */
public class Seal {
    static byte[] crypt(boolean encrypt, KeyParameter key, byte[] input) throws InvalidCipherTextException {
        var cipher = new GCMBlockCipher(new AESEngine());
        cipher.init(encrypt, new AEADParameters(key, 128, new byte[12]));
        byte[] output = new byte[cipher.getOutputSize(input.length)];
        cipher.doFinal(output, cipher.processBytes(input, 0, input.length, output, 0));
        return output;
    }

    public static void main(String[] args) throws Exception {
        var derivation = new PKCS5S2ParametersGenerator(new SHA256Digest());
        derivation.init("an example phrase".getBytes(UTF_8), "pinch of salt".getBytes(UTF_8), 5000);
        var key = (KeyParameter) derivation.generateDerivedParameters(256);
        System.out.println("key " + Hex.toHexString(key.getKey()));

        String document = "The tide turns at a quarter past six.\n".repeat(5000);
        byte[] sealed = crypt(true, key, document.getBytes(UTF_8));
        System.out.println(sealed.length + " bytes, tag " + Hex.toHexString(sealed, sealed.length - 16, 16));
        System.out.println("opens " + document.equals(new String(crypt(false, key, sealed), UTF_8)));

        var identity = new Ed25519PrivateKeyParameters(key.getKey());
        var signer = new Ed25519Signer();
        signer.init(true, identity);
        signer.update(sealed, 0, sealed.length);
        byte[] signature = signer.generateSignature();
        System.out.println("signature " + Hex.toHexString(signature));
        signer.init(false, identity.generatePublicKey());
        signer.update(sealed, 0, sealed.length);
        System.out.println("verifies " + signer.verifySignature(signature));

        sealed[100] ^= 1;
        try {
            crypt(false, key, sealed);
        } catch (InvalidCipherTextException e) {
            System.out.println("after a flipped bit: " + e.getMessage());
        }
    }
}
