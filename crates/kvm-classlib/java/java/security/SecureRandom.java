package java.security;

import java.kvm.security.BasicProvider;
import java.kvm.security.Engine;
import java.kvm.security.Providers;
import java.util.Objects;
import java.util.Random;

/** Random numbers that cannot be guessed. By default they come from the system, and a seed does not change that. */
public class SecureRandom extends Random {
    private static final String TYPE = "SecureRandom";

    private final SecureRandomSpi spi;
    private final Provider provider;
    private final String algorithm;

    public SecureRandom() {
        this(usual());
    }

    public SecureRandom(byte[] seed) {
        this();
        spi.engineSetSeed(Objects.requireNonNull(seed));
    }

    protected SecureRandom(SecureRandomSpi spi, Provider provider) {
        this(spi, provider, "unknown");
    }

    private SecureRandom(Provider.Service service) {
        this(instantiate(service), service.getProvider(), service.getAlgorithm());
    }

    private SecureRandom(SecureRandomSpi spi, Provider provider, String algorithm) {
        super(0);
        this.spi = spi;
        this.provider = provider;
        this.algorithm = algorithm;
    }

    /** The first that any provider has. */
    private static Provider.Service usual() {
        for (Provider provider : Providers.installed()) {
            if (provider == BasicProvider.INSTANCE) {
                break;
            }
            Provider.Service named = provider.getService(TYPE, "DEFAULT");
            if (named != null) {
                return named;
            }
            for (Provider.Service service : provider.getServices()) {
                if (service.getType().equals(TYPE)) {
                    return service;
                }
            }
        }
        return BasicProvider.INSTANCE.getService(TYPE, "NativePRNG");
    }

    private static SecureRandomSpi instantiate(Provider.Service service) {
        try {
            return (SecureRandomSpi) service.newInstance(null);
        } catch (NoSuchAlgorithmException failure) {
            throw new ProviderException(failure);
        }
    }

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null, null);
    }

    public static SecureRandom getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider), null);
    }

    public static SecureRandom getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider), null);
    }

    public static SecureRandom getInstance(String algorithm, SecureRandomParameters parameters)
            throws NoSuchAlgorithmException {
        return find(algorithm, null, given(parameters));
    }

    public static SecureRandom getInstance(String algorithm, SecureRandomParameters parameters, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        return find(algorithm, Engine.named(provider), given(parameters));
    }

    public static SecureRandom getInstance(String algorithm, SecureRandomParameters parameters, Provider provider)
            throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider), given(parameters));
    }

    private static SecureRandomParameters given(SecureRandomParameters parameters) {
        if (parameters == null) {
            throw new IllegalArgumentException("params cannot be null");
        }
        return parameters;
    }

    private static SecureRandom find(String algorithm, Provider only, SecureRandomParameters parameters)
            throws NoSuchAlgorithmException {
        Engine<SecureRandomSpi> engine = Engine.find(TYPE, SecureRandomSpi.class, algorithm, only, parameters);
        return new SecureRandom(engine.spi(), engine.provider(), algorithm);
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
        String choices = Security.getProperty("securerandom.strongAlgorithms");
        for (String choice : choices.split(",")) {
            String[] names = choice.split(":", 2);
            try {
                return find(names[0].trim(), names.length == 1 ? null : Engine.named(names[1].trim()), null);
            } catch (NoSuchAlgorithmException | NoSuchProviderException absent) {
                // The next may be there.
            }
        }
        throw new NoSuchAlgorithmException("No strong SecureRandom impls available: " + choices);
    }

    public static byte[] getSeed(int length) {
        return new SecureRandom().generateSeed(length);
    }

    public final Provider getProvider() {
        return provider;
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public SecureRandomParameters getParameters() {
        return spi.engineGetParameters();
    }

    public synchronized void setSeed(byte[] seed) {
        spi.engineSetSeed(Objects.requireNonNull(seed));
    }

    /** Zero is ignored, since the constructor of {@code Random} passes it. */
    @Override
    public void setSeed(long seed) {
        if (seed != 0) {
            byte[] bytes = new byte[Long.BYTES];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (seed >> Byte.SIZE * i);
            }
            setSeed(bytes);
        }
    }

    @Override
    public synchronized void nextBytes(byte[] bytes) {
        spi.engineNextBytes(Objects.requireNonNull(bytes));
    }

    public synchronized void nextBytes(byte[] bytes, SecureRandomParameters parameters) {
        spi.engineNextBytes(Objects.requireNonNull(bytes), given(parameters));
    }

    @Override
    protected final int next(int bits) {
        byte[] bytes = new byte[(bits + 7) / Byte.SIZE];
        nextBytes(bytes);
        int value = 0;
        for (byte part : bytes) {
            value = value << Byte.SIZE | part & 0xFF;
        }
        return value >>> bytes.length * Byte.SIZE - bits;
    }

    public synchronized byte[] generateSeed(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("numBytes cannot be negative");
        }
        return spi.engineGenerateSeed(length);
    }

    public synchronized void reseed() {
        spi.engineReseed(null);
    }

    public synchronized void reseed(SecureRandomParameters parameters) {
        spi.engineReseed(given(parameters));
    }

    @Override
    public String toString() {
        return spi.toString();
    }
}
