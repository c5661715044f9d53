// no-stress: it digests some megabytes in seeded pieces
import static probe.Probe.show;
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Digests, HMAC, PBKDF2 and the seeded SHA1PRNG, on seeded input. */
public class Digests {
    static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static byte[] some() {
        return bytes(oneOf(below(4), below(150), 250 + below(12), below(700)));
    }

    static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    static Object digest(String name) throws Exception {
        MessageDigest digest = MessageDigest.getInstance(name);
        digest.digest(some());
        digest.update(some());
        digest.update((byte) below(256));
        digest.update(ByteBuffer.wrap(some()).asReadOnlyBuffer());
        MessageDigest copy = (MessageDigest) digest.clone();
        copy.update(new byte[40_000], below(9), below(8) == 0 ? 39_000 : 3);
        return hex(digest.digest(some())) + " " + Arrays.hashCode(copy.digest()) + " " + digest.getDigestLength();
    }

    static Object code(String name) throws Exception {
        Mac mac = Mac.getInstance(name);
        mac.init(new SecretKeySpec(bytes(1 + below(200)), name));
        mac.doFinal(some());
        mac.update(some());
        Mac copy = (Mac) mac.clone();
        return hex(mac.doFinal(some())) + " " + Arrays.hashCode(copy.doFinal());
    }

    public static void main(String[] args) throws Exception {
        String names = "MD5 SHA-1 SHA-224 SHA-256 SHA-384 SHA-512 SHA-512/224"
                + " SHA-512/256 SHA3-224 SHA3-256 SHA3-384 SHA3-512";
        for (String name : names.split(" ")) {
            String hmac = "Hmac" + name.replace("SHA-", "SHA");
            run(name, 12, () -> digest(name));
            run(hmac, 6, () -> code(hmac));
            run("PBKDF2With" + hmac, 2, true,
                    () -> hex(SecretKeyFactory.getInstance("PBKDF2With" + hmac)
                    .generateSecret(new PBEKeySpec(oneOf("", "p\u00e4ss").toCharArray(), bytes(8),
                    oneOf(1, 2, 513, 514), 8 + below(600))).getEncoded()));
        }
        run("SHA1PRNG", 20, () -> {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(some());
            byte[] bytes = new byte[below(50)];
            random.nextBytes(bytes);
            random.setSeed(RANDOM.nextLong());
            return hex(bytes) + " " + random.nextInt(1000) + " " + random.nextDouble() + " " + random.nextLong();
        });
        MessageDigest digest = MessageDigest.getInstance("sha256", "SUN");
        new DigestInputStream(new ByteArrayInputStream(bytes(99)), digest).readAllBytes();
        new DigestOutputStream(new ByteArrayOutputStream(), digest).write(bytes(9));
        show("streams", () -> digest.toString().trim() + hex(digest.digest()));
        show("short", () -> digest.digest(new byte[40], 0, 31));
        show("outside", () -> digest.digest(new byte[40], 9, 32));
        show("absent", () -> MessageDigest.getInstance("none"));
        show("absent there", () -> MessageDigest.getInstance("MD5", "SunJCE"));
        show("no provider", () -> MessageDigest.getInstance("MD5", "none"));
        show("no code", () -> Mac.getInstance("none"));
        show("no key", () -> Mac.getInstance("HmacMD5").doFinal());
        run("equal", 50, () -> MessageDigest.isEqual(new byte[below(3)], oneOf(new byte[below(3)], bytes(2), null)));
        show("named", () -> UUID.nameUUIDFromBytes(new byte[3]));
    }
}
