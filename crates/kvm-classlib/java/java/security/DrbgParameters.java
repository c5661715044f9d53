package java.security;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** Parameters for the generators of NIST SP 800-90A. */
public final class DrbgParameters {
    private DrbgParameters() {}

    public static Instantiation instantiation(int strength, Capability capability, byte[] personalization) {
        return new Instantiation(checked(strength), Objects.requireNonNull(capability), copy(personalization));
    }

    public static NextBytes nextBytes(int strength, boolean resistsPrediction, byte[] input) {
        return new NextBytes(checked(strength), resistsPrediction, copy(input));
    }

    public static Reseed reseed(boolean resistsPrediction, byte[] input) {
        return new Reseed(resistsPrediction, copy(input));
    }

    private static int checked(int strength) {
        if (strength < -1) {
            throw new IllegalArgumentException("Illegal security strength: " + strength);
        }
        return strength;
    }

    static byte[] copy(byte[] bytes) {
        return bytes == null ? null : bytes.clone();
    }

    public enum Capability {
        PR_AND_RESEED,
        RESEED_ONLY,
        NONE;

        public boolean supportsReseeding() {
            return this != NONE;
        }

        public boolean supportsPredictionResistance() {
            return this == PR_AND_RESEED;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final class Instantiation implements SecureRandomParameters {
        private final int strength;
        private final Capability capability;
        private final byte[] personalization;

        Instantiation(int strength, Capability capability, byte[] personalization) {
            this.strength = strength;
            this.capability = capability;
            this.personalization = personalization;
        }

        public int getStrength() {
            return strength;
        }

        public Capability getCapability() {
            return capability;
        }

        public byte[] getPersonalizationString() {
            return copy(personalization);
        }

        @Override
        public String toString() {
            return strength + "," + capability + "," + Arrays.toString(personalization);
        }
    }

    public static final class NextBytes implements SecureRandomParameters {
        private final int strength;
        private final boolean resistsPrediction;
        private final byte[] input;

        NextBytes(int strength, boolean resistsPrediction, byte[] input) {
            this.strength = strength;
            this.resistsPrediction = resistsPrediction;
            this.input = input;
        }

        public int getStrength() {
            return strength;
        }

        public boolean getPredictionResistance() {
            return resistsPrediction;
        }

        public byte[] getAdditionalInput() {
            return copy(input);
        }
    }

    public static final class Reseed implements SecureRandomParameters {
        private final boolean resistsPrediction;
        private final byte[] input;

        Reseed(boolean resistsPrediction, byte[] input) {
            this.resistsPrediction = resistsPrediction;
            this.input = input;
        }

        public boolean getPredictionResistance() {
            return resistsPrediction;
        }

        public byte[] getAdditionalInput() {
            return copy(input);
        }
    }
}
