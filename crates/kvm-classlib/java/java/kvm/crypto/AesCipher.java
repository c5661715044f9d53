package java.kvm.crypto;

import java.kvm.security.Primitives;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.InvalidParameterSpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES, as a provider gives it. It checks keys and parameters, and a {@link Mode} does the work. */
final class AesCipher extends CipherSpi {
    private static final List<String> MODES = Arrays.asList("ECB", "CBC", "CFB", "OFB", "CTR");

    private String modeName = "ECB";
    private boolean isPadded = true;
    /** Zero if any size serves. */
    private int keyBits;
    private byte[] iv;
    private int tagLength = Mode.BLOCK;
    private Mode mode;
    /** What GCM last encrypted with. Using both again would give away its hash key. */
    private byte[] lastKey;
    private byte[] lastIv;

    AesCipher() {}

    AesCipher(String modeName, int keyBits) {
        this.modeName = modeName;
        this.keyBits = keyBits;
        isPadded = false;
    }

    private boolean isGcm() {
        return modeName.equals("GCM");
    }

    @Override
    protected void engineSetMode(String name) throws NoSuchAlgorithmException {
        modeName = name.toUpperCase(Locale.ROOT).replace("FB128", "FB");
        if (!MODES.contains(modeName)) {
            throw new NoSuchAlgorithmException("Cipher mode: " + name + " not found");
        }
    }

    @Override
    protected void engineSetPadding(String name) throws NoSuchPaddingException {
        isPadded = name.equalsIgnoreCase("PKCS5Padding");
        if (!isPadded && !name.equalsIgnoreCase("NoPadding")) {
            throw new NoSuchPaddingException("Padding not supported: " + name);
        }
        if (isPadded && modeName.equals("CTR")) {
            throw new NoSuchPaddingException("CTR mode must be used with NoPadding");
        }
    }

    @Override
    protected int engineGetBlockSize() {
        return Mode.BLOCK;
    }

    @Override
    protected int engineGetOutputSize(int length) {
        return mode.finalLength(length);
    }

    @Override
    protected byte[] engineGetIV() {
        return iv == null ? null : iv.clone();
    }

    private byte[] randomIv(SecureRandom random) {
        return KeyMaker.randomBytes(isGcm() ? GaloisMode.USUAL_IV : Mode.BLOCK, random);
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        if (modeName.equals("ECB")) {
            return null;
        }
        byte[] vector = iv != null ? iv : randomIv(null);
        try {
            AlgorithmParameters parameters = AlgorithmParameters.getInstance(isGcm() ? "GCM" : "AES",
                    CipherProvider.INSTANCE);
            parameters.init(isGcm() ? new GCMParameterSpec(tagLength * Byte.SIZE, vector)
                    : new IvParameterSpec(vector));
            return parameters;
        } catch (GeneralSecurityException removed) {
            throw new ProviderException(removed);
        }
    }

    @Override
    protected int engineGetKeySize(Key key) throws InvalidKeyException {
        return secretOf(key).length * Byte.SIZE;
    }

    private byte[] secretOf(Key key) throws InvalidKeyException {
        if (key == null) {
            throw new InvalidKeyException("No key given");
        }
        byte[] secret = key.getEncoded();
        if (secret == null || !"RAW".equalsIgnoreCase(key.getFormat())) {
            throw new InvalidKeyException("Wrong format: RAW bytes needed");
        }
        if (!"AES".equalsIgnoreCase(key.getAlgorithm()) && !"Rijndael".equalsIgnoreCase(key.getAlgorithm())) {
            throw new InvalidKeyException("Wrong algorithm: AES or Rijndael required");
        }
        if (keyBits != 0 && secret.length != keyBits / Byte.SIZE) {
            throw new InvalidKeyException("The key must be " + keyBits / Byte.SIZE + " bytes");
        }
        if (secret.length != 16 && secret.length != 24 && secret.length != 32) {
            throw new InvalidKeyException("Invalid AES key length: " + secret.length + " bytes");
        }
        return secret.clone();
    }

    @Override
    protected void engineInit(int operation, Key key, SecureRandom random) throws InvalidKeyException {
        try {
            engineInit(operation, key, (AlgorithmParameterSpec) null, random);
        } catch (InvalidAlgorithmParameterException missing) {
            throw new InvalidKeyException(missing.getMessage());
        }
    }

    @Override
    protected void engineInit(int operation, Key key, AlgorithmParameters parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        Class<? extends AlgorithmParameterSpec> type = isGcm() ? GCMParameterSpec.class : IvParameterSpec.class;
        try {
            engineInit(operation, key, parameters == null ? null : parameters.getParameterSpec(type), random);
        } catch (InvalidParameterSpecException unsuited) {
            throw new InvalidAlgorithmParameterException("Wrong parameter type: " + (isGcm() ? "GCM" : "IV")
                    + " expected");
        }
    }

    @Override
    protected void engineInit(int operation, Key key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        boolean encrypts = operation == Cipher.ENCRYPT_MODE || operation == Cipher.WRAP_MODE;
        byte[] secret = secretOf(key);
        if (modeName.equals("ECB")) {
            if (spec != null) {
                throw new InvalidAlgorithmParameterException("ECB mode cannot use IV");
            }
            mode = new BlockMode(secret, encrypts ? Primitives.ECB_ENCRYPT : Primitives.ECB_DECRYPT,
                    new byte[Mode.BLOCK], isPadded, encrypts);
            return;
        }
        if (spec == null && !encrypts) {
            throw new InvalidAlgorithmParameterException("Parameters missing");
        }
        tagLength = Mode.BLOCK;
        iv = spec == null ? randomIv(random) : isGcm() ? gcmVectorOf(spec) : vectorOf(spec);
        mode = isGcm() ? galois(secret, encrypts) : modeName.equals("CTR") ? new CounterMode(secret, Primitives.CTR, iv)
                : new BlockMode(secret, chaining(encrypts), iv, isPadded, encrypts);
    }

    private int chaining(boolean encrypts) {
        switch (modeName) {
            case "CBC":
                return encrypts ? Primitives.CBC_ENCRYPT : Primitives.CBC_DECRYPT;
            case "CFB":
                return encrypts ? Primitives.CFB_ENCRYPT : Primitives.CFB_DECRYPT;
            default:
                return Primitives.OFB;
        }
    }

    private static byte[] vectorOf(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (!(spec instanceof IvParameterSpec)) {
            throw new InvalidAlgorithmParameterException("Unsupported parameter: " + spec);
        }
        byte[] vector = ((IvParameterSpec) spec).getIV();
        if (vector.length != Mode.BLOCK) {
            throw new InvalidAlgorithmParameterException("Wrong IV length: must be 16 bytes long");
        }
        return vector;
    }

    private byte[] gcmVectorOf(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        if (!(spec instanceof GCMParameterSpec)) {
            throw new InvalidAlgorithmParameterException("AlgorithmParameterSpec not of GCMParameterSpec");
        }
        int bits = ((GCMParameterSpec) spec).getTLen();
        byte[] vector = ((GCMParameterSpec) spec).getIV();
        if (vector.length == 0) {
            throw new InvalidAlgorithmParameterException("IV is empty");
        }
        if (bits < 96 || bits > 128 || bits % Byte.SIZE != 0) {
            throw new InvalidAlgorithmParameterException(
                    "Unsupported TLen value.  Must be one of {128, 120, 112, 104, 96}");
        }
        tagLength = bits / Byte.SIZE;
        return vector;
    }

    private Mode galois(byte[] secret, boolean encrypts) throws InvalidAlgorithmParameterException {
        if (encrypts) {
            if (Arrays.equals(iv, lastIv) && MessageDigest.isEqual(secret, lastKey)) {
                throw new InvalidAlgorithmParameterException("Cannot reuse iv for GCM encryption");
            }
            lastKey = secret;
            lastIv = iv;
        }
        return new GaloisMode(secret, iv, tagLength, encrypts);
    }

    @Override
    protected void engineUpdateAAD(byte[] input, int offset, int length) {
        mode.authenticate(input, offset, length);
    }

    @Override
    protected byte[] engineUpdate(byte[] input, int offset, int length) {
        return mode.update(input, offset, length);
    }

    @Override
    protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException {
        Mode.checkRoom(mode.updateLength(length), roomIn(output, start));
        return copy(mode.update(input, offset, length), output, start);
    }

    @Override
    protected int engineUpdate(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
        Mode.checkRoom(mode.updateLength(input.remaining()), output.remaining());
        byte[] bytes = new byte[input.remaining()];
        input.get(bytes);
        byte[] result = mode.update(bytes, 0, bytes.length);
        output.put(result);
        return result.length;
    }

    @Override
    protected byte[] engineDoFinal(byte[] input, int offset, int length) throws IllegalBlockSizeException,
            BadPaddingException {
        try {
            return finish(input, offset, length, Integer.MAX_VALUE);
        } catch (ShortBufferException impossible) {
            throw new ProviderException(impossible);
        }
    }

    @Override
    protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return copy(finish(input, offset, length, roomIn(output, start)), output, start);
    }

    private byte[] finish(byte[] input, int offset, int length, int room) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException {
        return mode.finish(input == null ? new byte[0] : input, offset, length, room);
    }

    private static int roomIn(byte[] output, int start) {
        return output == null ? -1 : output.length - start;
    }

    private static int copy(byte[] result, byte[] output, int start) {
        System.arraycopy(result, 0, output, start, result.length);
        return result.length;
    }

    @Override
    protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
        byte[] encoded = key.getEncoded();
        if (encoded == null || encoded.length == 0) {
            throw new InvalidKeyException("Cannot get an encoding of the key to be wrapped");
        }
        try {
            return engineDoFinal(encoded, 0, encoded.length);
        } catch (BadPaddingException impossible) {
            throw new ProviderException(impossible);
        }
    }

    @Override
    protected Key engineUnwrap(byte[] wrapped, String algorithm, int type) throws InvalidKeyException,
            NoSuchAlgorithmException {
        try {
            byte[] encoded = engineDoFinal(wrapped, 0, wrapped.length);
            return type == Cipher.SECRET_KEY ? new SecretKeySpec(encoded, algorithm) : type == Cipher.PUBLIC_KEY
                    ? KeyFactory.getInstance(algorithm).generatePublic(new X509EncodedKeySpec(encoded))
                    : KeyFactory.getInstance(algorithm).generatePrivate(new PKCS8EncodedKeySpec(encoded));
        } catch (BadPaddingException failure) {
            throw new InvalidKeyException("The wrapped key is not padded correctly");
        } catch (IllegalBlockSizeException failure) {
            throw new InvalidKeyException("The wrapped key does not have the correct length");
        } catch (InvalidKeySpecException failure) {
            throw new InvalidKeyException("Cannot construct the key", failure);
        }
    }
}
