package javax.crypto;

import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/** A way to send a new secret key to the holder of a private key. */
public final class KEM {
    private static final String GENERIC = "Generic";

    private final String algorithm;
    private final Provider only;

    private KEM(String algorithm, Provider only) throws NoSuchAlgorithmException {
        Engine.find("KEM", KEMSpi.class, algorithm, only);
        this.algorithm = algorithm;
        this.only = only;
    }

    public static KEM getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new KEM(algorithm, null);
    }

    public static KEM getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return new KEM(algorithm, provider);
    }

    public static KEM getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return new KEM(algorithm, provider == null ? null : Engine.named(provider));
    }

    public String getAlgorithm() {
        return algorithm;
    }

    /** Each key chooses its own provider. */
    private Engine<KEMSpi> engineFor(Key key, Engine.Command<KEMSpi> command) throws InvalidKeyException {
        if (key == null) {
            throw new InvalidKeyException("input key is null");
        }
        try {
            Engine<KEMSpi> engine = Engine.find("KEM", KEMSpi.class, algorithm, only);
            engine.start(key, command);
            return engine;
        } catch (NoSuchAlgorithmException removed) {
            throw new InvalidKeyException(removed);
        }
    }

    public Encapsulator newEncapsulator(PublicKey key) throws InvalidKeyException {
        return newEncapsulator(key, null);
    }

    public Encapsulator newEncapsulator(PublicKey key, SecureRandom random) throws InvalidKeyException {
        try {
            return newEncapsulator(key, null, random);
        } catch (InvalidAlgorithmParameterException refusal) {
            throw new ProviderException("AlgorithmParameterSpec must be provided", refusal);
        }
    }

    public Encapsulator newEncapsulator(PublicKey key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        Encapsulator made = new Encapsulator();
        made.provider = engineFor(key, spi -> made.spi = spi.engineNewEncapsulator(key, spec, random)).provider();
        return made;
    }

    public Decapsulator newDecapsulator(PrivateKey key) throws InvalidKeyException {
        try {
            return newDecapsulator(key, null);
        } catch (InvalidAlgorithmParameterException refusal) {
            throw new ProviderException("AlgorithmParameterSpec must be provided", refusal);
        }
    }

    public Decapsulator newDecapsulator(PrivateKey key, AlgorithmParameterSpec spec)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        Decapsulator made = new Decapsulator();
        made.provider = engineFor(key, spi -> made.spi = spi.engineNewDecapsulator(key, spec)).provider();
        return made;
    }

    public static final class Encapsulated {
        private final SecretKey key;
        private final byte[] encapsulation;
        private final byte[] params;

        public Encapsulated(SecretKey key, byte[] encapsulation, byte[] params) {
            this.key = Objects.requireNonNull(key);
            this.encapsulation = encapsulation.clone();
            this.params = params == null ? null : params.clone();
        }

        public SecretKey key() {
            return key;
        }

        public byte[] encapsulation() {
            return encapsulation.clone();
        }

        public byte[] params() {
            return params == null ? null : params.clone();
        }
    }

    public static final class Encapsulator {
        KEMSpi.EncapsulatorSpi spi;
        Provider provider;

        Encapsulator() {}

        public String providerName() {
            return provider.getName();
        }

        public Encapsulated encapsulate() {
            return encapsulate(0, secretSize(), GENERIC);
        }

        public Encapsulated encapsulate(int from, int to, String algorithm) {
            return spi.engineEncapsulate(from, to, algorithm);
        }

        public int secretSize() {
            return spi.engineSecretSize();
        }

        public int encapsulationSize() {
            return spi.engineEncapsulationSize();
        }
    }

    public static final class Decapsulator {
        KEMSpi.DecapsulatorSpi spi;
        Provider provider;

        Decapsulator() {}

        public String providerName() {
            return provider.getName();
        }

        public SecretKey decapsulate(byte[] message) throws DecapsulateException {
            return decapsulate(message, 0, secretSize(), GENERIC);
        }

        public SecretKey decapsulate(byte[] message, int from, int to, String algorithm) throws DecapsulateException {
            return spi.engineDecapsulate(message, from, to, algorithm);
        }

        public int secretSize() {
            return spi.engineSecretSize();
        }

        public int encapsulationSize() {
            return spi.engineEncapsulationSize();
        }
    }
}
