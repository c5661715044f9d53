import static probe.Probe.show;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.SecretKeySpec;

/** What comes from the system's entropy: it has the right shape, and does not repeat even after equal seeds. */
public class Unguessable {
    static String draw(SecureRandom random) {
        byte[] bytes = new byte[600];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes, 584, 600);
    }

    public static void main(String[] args) throws Exception {
        Set<Object> seen = new HashSet<>();
        for (int i = 0; i < 2; i++) {
            seen.add(draw(new SecureRandom()));
            seen.add(draw(SecureRandom.getInstanceStrong()));
            seen.add(draw(SecureRandom.getInstance("SHA1PRNG")));
            seen.add(draw(SecureRandom.getInstance("DRBG")));
            SecureRandom seeded = new SecureRandom();
            seeded.setSeed(1);
            seen.add(draw(seeded));
            seen.add(UUID.randomUUID());
            seen.add(KeyGenerator.getInstance("AES").generateKey());
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(new byte[16], "AES"));
            seen.add(Arrays.toString(cipher.getIV()));
        }
        System.out.println(seen.size() + " " + UUID.randomUUID().version() + " " + UUID.randomUUID().variant());
        for (String name : "AES HmacMD5 HmacSHA1 HmacSHA256 HmacSHA512 HmacSHA3-256".split(" ")) {
            show(name, () -> KeyGenerator.getInstance(name).generateKey().getEncoded().length);
        }
        show("size", () -> {
            KeyGenerator.getInstance("AES").init(100);
            return null;
        });
        show("seed", () -> new SecureRandom().generateSeed(-1));
    }
}
