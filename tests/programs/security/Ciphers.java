// no-stress: it makes some hundreds of ciphers
import static probe.Probe.outcome;
import static probe.Probe.show;
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.NullCipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.DESKeySpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES in each mode, on seeded input in seeded pieces, and what it refuses. */
public class Ciphers {
    static final SecretKey KEY = new SecretKeySpec(new byte[16], "AES");

    static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static AlgorithmParameterSpec parameters(String name) {
        return name.contains("GCM") ? new GCMParameterSpec(oneOf(96, 128), bytes(oneOf(12, 12, 1, 40)))
                : name.contains("ECB") ? null
                : new IvParameterSpec(oneOf(bytes(16),
                BigInteger.ONE.shiftLeft(127).subtract(BigInteger.TWO).toByteArray()));
    }

    static byte[] inPieces(Cipher cipher, byte[] input) throws Exception {
        byte[] output = new byte[cipher.getOutputSize(input.length) + 32];
        int read = 0;
        int written = 0;
        for (int pieces = below(5); pieces > 0; pieces--) {
            int length = Math.min(oneOf(below(20), 16, below(70)), input.length - read);
            written += below(2) == 0 ? cipher.update(input, read, length, output, written)
                    : cipher.update(ByteBuffer.wrap(input, read, length),
                    ByteBuffer.wrap(output, written, output.length - written));
            read += length;
        }
        return Arrays.copyOf(output, written + cipher.doFinal(input, read, input.length - read, output, written));
    }

    static Object roundTrip(String name) throws Exception {
        Cipher cipher = Cipher.getInstance(name);
        SecretKey key = new SecretKeySpec(bytes(oneOf(16, 24, 32)), "AES");
        AlgorithmParameterSpec spec = parameters(name);
        byte[] plain = below(15) == 0 ? new byte[40_000] : bytes(oneOf(below(100), 16 * below(5)));
        byte[] header = bytes(name.contains("GCM") ? below(40) : 0);
        cipher.init(Cipher.ENCRYPT_MODE, key, spec);
        cipher.updateAAD(header);
        byte[] sealed = inPieces(cipher, plain);
        cipher.init(Cipher.DECRYPT_MODE, key, cipher.getParameters());
        cipher.updateAAD(header);
        boolean opens = Arrays.equals(plain, inPieces(cipher, sealed));
        cipher.updateAAD(header);
        byte[] damaged = sealed.clone();
        if (damaged.length > 0) {
            damaged[damaged.length - 1] ^= 1;
        }
        return Arrays.hashCode(sealed) + " " + opens + " "
                + outcome(() -> Arrays.hashCode(cipher.doFinal(damaged)), true);
    }

    static Cipher ready(String name, int mode, Key key, AlgorithmParameterSpec spec) throws Exception {
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(mode, key, spec);
        return cipher;
    }

    static void refusals() throws Exception {
        String names = "none AES/CBC AES//NoPadding AES/XYZ/NoPadding AES/CBC/none"
                + " AES/CTR/PKCS5Padding AES/GCM/PKCS5Padding aes";
        for (String name : names.split(" ")) {
            show(name, () -> Cipher.getInstance(name).getBlockSize());
        }
        show("padding there", () -> Cipher.getInstance("AES/CBC/none", "SunJCE"));
        show("unready", () -> Cipher.getInstance("AES").doFinal());
        show("key size", () -> ready("AES", 1, new SecretKeySpec(new byte[5], "AES"), null));
        show("key kind", () -> ready("AES", 1, new SecretKeySpec(new byte[16], "DES"), null));
        show("fixed size", () -> ready("AES_256/ECB/NoPadding", 1, KEY, null));
        show("no vector", () -> ready("AES/CBC/NoPadding", 2, KEY, null));
        show("short vector", () -> ready("AES/CBC/NoPadding", 1, KEY, new IvParameterSpec(new byte[8])));
        show("needless vector", () -> ready("AES", 1, KEY, new IvParameterSpec(new byte[16])));
        show("ragged", () -> ready("AES", 2, KEY, null).doFinal(new byte[17]));
        show("short tag", () -> ready("AES/GCM/NoPadding", 1, KEY, new GCMParameterSpec(32, new byte[12])));
        GCMParameterSpec nonce = new GCMParameterSpec(128, new byte[12]);
        Cipher gcm = ready("AES/GCM/NoPadding", 1, KEY, nonce);
        show("described", () -> gcm + " " + Arrays.toString(gcm.getParameters().getEncoded()));
        show("no room", () -> outcome(() -> gcm.doFinal(new byte[3], 0, 3, new byte[18]), false));
        byte[] sealed = gcm.doFinal(new byte[3]);
        show("again", () -> outcome(gcm::doFinal, false));
        show("same nonce", () -> {
            gcm.init(1, KEY, nonce);
            return gcm;
        });
        show("no tag", () -> ready("AES/GCM/NoPadding", 2, KEY, nonce).doFinal(new byte[3]));
        sealed[0] ^= 1;
        show("damaged stream",
                () -> new CipherInputStream(new ByteArrayInputStream(sealed), ready("AES/GCM/NoPadding", 2, KEY, nonce))
                .read());
    }

    public static void main(String[] args) throws Exception {
        for (String mode : "ECB CBC CFB OFB CTR GCM".split(" ")) {
            run(mode, 30, true, () -> roundTrip("AES/" + mode + "/NoPadding"));
            if (!mode.equals("CTR") && !mode.equals("GCM")) {
                run(mode + " padded", 30, true, () -> roundTrip("AES/" + mode + "/PKCS5Padding"));
            }
        }
        refusals();
        ByteArrayOutputStream sealed = new ByteArrayOutputStream();
        try (OutputStream out = new CipherOutputStream(sealed, ready("AES", 1, KEY, null))) {
            out.write(7);
            out.write(new byte[20]);
        }
        show("streams",
                () -> new CipherInputStream(new ByteArrayInputStream(sealed.toByteArray()), ready("AES", 2, KEY, null))
                .readAllBytes());
        show("wrapped",
                () -> ready("AES", 4, KEY, null).unwrap(ready("AES", 3, KEY, null).wrap(KEY), "AES", Cipher.SECRET_KEY)
                .equals(KEY));
        show("unchanged", () -> new NullCipher().doFinal(new byte[] {1, 2}));
        show("weak", () -> DESKeySpec.isWeak(HexFormat.of().parseHex("E01FE01FF10EF10E"), 0) + " "
                + DESKeySpec.isWeak(new byte[8], 0));
    }
}
