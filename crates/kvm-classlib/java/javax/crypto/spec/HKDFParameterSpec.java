package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.crypto.SecretKey;

/** The inputs of HKDF, for either of its steps or for both. */
public interface HKDFParameterSpec extends AlgorithmParameterSpec {
    static Builder ofExtract() {
        return new Builder();
    }

    static Expand expandOnly(SecretKey prk, byte[] info, int length) {
        return new Expand(Objects.requireNonNull(prk, "prk must not be null"), info, length);
    }

    final class Builder {
        private final List<SecretKey> ikms = new ArrayList<>();
        private final List<SecretKey> salts = new ArrayList<>();

        Builder() {}

        public Extract extractOnly() {
            return new Extract(ikms, salts);
        }

        public ExtractThenExpand thenExpand(byte[] info, int length) {
            return new ExtractThenExpand(extractOnly(), new Expand(null, info, length));
        }

        public Builder addIKM(SecretKey ikm) {
            ikms.add(Objects.requireNonNull(ikm, "ikm must not be null"));
            return this;
        }

        public Builder addIKM(byte[] ikm) {
            return ikm.length == 0 ? this : addIKM(new SecretKeySpec(ikm, "Generic"));
        }

        public Builder addSalt(SecretKey salt) {
            salts.add(Objects.requireNonNull(salt, "salt must not be null"));
            return this;
        }

        public Builder addSalt(byte[] salt) {
            return salt.length == 0 ? this : addSalt(new SecretKeySpec(salt, "Generic"));
        }
    }

    final class Extract implements HKDFParameterSpec {
        private final List<SecretKey> ikms;
        private final List<SecretKey> salts;

        Extract(List<SecretKey> ikms, List<SecretKey> salts) {
            this.ikms = List.copyOf(ikms);
            this.salts = List.copyOf(salts);
        }

        public List<SecretKey> ikms() {
            return ikms;
        }

        public List<SecretKey> salts() {
            return salts;
        }
    }

    final class Expand implements HKDFParameterSpec {
        private final SecretKey prk;
        private final byte[] info;
        private final int length;

        Expand(SecretKey prk, byte[] info, int length) {
            if (length <= 0) {
                throw new IllegalArgumentException("length must be > 0");
            }
            this.prk = prk;
            this.info = info == null ? null : info.clone();
            this.length = length;
        }

        public SecretKey prk() {
            return prk;
        }

        public byte[] info() {
            return info == null ? null : info.clone();
        }

        public int length() {
            return length;
        }
    }

    final class ExtractThenExpand implements HKDFParameterSpec {
        private final Extract extract;
        private final Expand expand;

        ExtractThenExpand(Extract extract, Expand expand) {
            this.extract = extract;
            this.expand = expand;
        }

        public List<SecretKey> ikms() {
            return extract.ikms();
        }

        public List<SecretKey> salts() {
            return extract.salts();
        }

        public byte[] info() {
            return expand.info();
        }

        public int length() {
            return expand.length();
        }
    }
}
