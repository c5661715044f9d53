package java.kvm.security;

import java.security.DrbgParameters;
import java.security.SecureRandomParameters;
import java.security.SecureRandomSpi;

/** Takes every byte from the system, so it needs no seed, and a seed cannot make it predictable. */
final class SystemRandom extends SecureRandomSpi {
    private static final int USUAL_STRENGTH = 128;
    private static final int MOST_STRENGTH = 256;

    /** Null unless it was asked for as a DRBG. */
    private transient DrbgParameters.Instantiation parameters;

    static SystemRandom withParameters(Object wanted) {
        if (wanted != null && !(wanted instanceof DrbgParameters.Instantiation)) {
            throw new IllegalArgumentException("Unsupported params: " + wanted.getClass());
        }
        DrbgParameters.Instantiation asked = wanted != null ? (DrbgParameters.Instantiation) wanted
                : DrbgParameters.instantiation(-1, DrbgParameters.Capability.NONE, null);
        if (asked.getStrength() > MOST_STRENGTH) {
            throw new IllegalArgumentException("Strength is too high: " + asked.getStrength());
        }
        SystemRandom random = new SystemRandom();
        random.parameters = DrbgParameters.instantiation(asked.getStrength() < 0 ? USUAL_STRENGTH : asked.getStrength(),
                asked.getCapability().supportsReseeding() ? asked.getCapability()
                : DrbgParameters.Capability.RESEED_ONLY, asked.getPersonalizationString());
        return random;
    }

    @Override
    protected void engineSetSeed(byte[] seed) {}

    @Override
    protected void engineNextBytes(byte[] bytes) {
        Entropy.fill(bytes);
    }

    @Override
    protected void engineNextBytes(byte[] bytes, SecureRandomParameters how) {
        checkKind(how instanceof DrbgParameters.NextBytes);
        if (((DrbgParameters.NextBytes) how).getStrength() > parameters.getStrength()) {
            throw new IllegalArgumentException("strength too high: " + ((DrbgParameters.NextBytes) how).getStrength());
        }
        Entropy.fill(bytes);
    }

    @Override
    protected void engineReseed(SecureRandomParameters how) {
        checkKind(how == null || how instanceof DrbgParameters.Reseed);
    }

    private void checkKind(boolean suits) {
        if (parameters == null) {
            throw new UnsupportedOperationException();
        }
        if (!suits) {
            throw new IllegalArgumentException("unknown params type");
        }
    }

    @Override
    protected byte[] engineGenerateSeed(int length) {
        return Entropy.fill(new byte[length]);
    }

    @Override
    protected SecureRandomParameters engineGetParameters() {
        return parameters;
    }

    @Override
    public String toString() {
        return parameters == null ? "NativePRNG" : "DRBG," + parameters;
    }
}
