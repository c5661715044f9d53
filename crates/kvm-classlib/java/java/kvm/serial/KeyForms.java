package java.kvm.serial;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.SecurityForms.ofFields;

import java.kvm.crypto.DerivedKey;
import java.kvm.security.EncodedPublicKey;
import java.security.GuardedObject;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyRep;
import java.security.SignedObject;
import javax.crypto.SealedObject;
import javax.crypto.spec.SecretKeySpec;

/** Keys, and objects that are signed, sealed or guarded. */
final class KeyForms {
    private KeyForms() {}

    static void register() {
        add(SecretKeySpec.class, 6577238317307289933L).fields("key:[B algorithm:" + STRING)
                .blank(() -> new SecretKeySpec(new byte[1], ""))
                .writes((key, parts) -> parts.put("key", key.getEncoded()).put("algorithm", key.getAlgorithm()))
                .builds(parts -> new SecretKeySpec(parts.get("key", byte[].class), parts.text("algorithm")));
        ofFields(KeyRep.class, -4757683898830641853L, "encoded:[B type:Ljava/security/KeyRep$Type; algorithm:" + STRING
                + " format:" + STRING).resolves(rep -> SecurityForms.runHook(KeyRep.class, "readResolve", rep));
        add(DerivedKey.class, 0).replaces(key -> standIn(KeyRep.Type.SECRET, key));
        add(EncodedPublicKey.class, 0).replaces(key -> standIn(KeyRep.Type.PUBLIC, key));
        ofFields(KeyPair.class, -7565189502268009837L,
                "privateKey:Ljava/security/PrivateKey; publicKey:Ljava/security/PublicKey;");
        ofFields(GuardedObject.class, -5240450096227834308L, "guard:Ljava/security/Guard; object:" + OBJECT).withData()
                .replaces(guarded -> {
            guarded.getObject();
            return guarded;
        });
        ofFields(SignedObject.class, 720502720485447167L, "content:[B signature:[B thealgorithm:" + STRING);
        ofFields(SealedObject.class, 4482838265551344752L,
                "encodedParams:[B encryptedContent:[B paramsAlg:" + STRING + " sealAlg:" + STRING);
    }

    private static KeyRep standIn(KeyRep.Type type, Key key) {
        return new KeyRep(type, key.getAlgorithm(), key.getFormat(), key.getEncoded());
    }
}
