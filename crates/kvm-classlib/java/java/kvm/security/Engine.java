package java.kvm.security;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.Objects;
import java.util.function.Function;

/**
 * The implementation behind an object such as a {@code Cipher}. Which provider gives it stays open until its first use,
 * so that a key or parameters that one refuses go on to the next.
 */
public final class Engine<S> {
    private final Class<S> spiClass;
    private final Function<Provider, Offer> offers;
    /** Null once the choice is made. */
    private Provider[] candidates;
    private int position;
    private Provider.Service service;
    private Provider provider;
    private S spi;

    /** A way in which a provider may give an algorithm. */
    public static class Offer {
        final Provider.Service service;
        private final Object parameter;

        public Offer(Provider.Service service, Object parameter) {
            this.service = service;
            this.parameter = parameter;
        }

        protected Object instantiate() throws GeneralSecurityException {
            return service.newInstance(parameter);
        }
    }

    public interface Query<S, R> {
        R apply(S spi) throws Exception;
    }

    public interface Command<S> {
        void apply(S spi) throws Exception;
    }

    public Engine(S spi, Provider provider) {
        this(null, null, null);
        this.spi = spi;
        this.provider = provider;
    }

    private Engine(Class<S> spiClass, Function<Provider, Offer> offers, Provider[] candidates) {
        this.spiClass = spiClass;
        this.offers = offers;
        this.candidates = candidates;
    }

    public static Provider named(String name) throws NoSuchProviderException {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException("missing provider");
        }
        Provider provider = Security.getProvider(name);
        if (provider == null) {
            throw new NoSuchProviderException("no such provider: " + name);
        }
        return provider;
    }

    public static Provider given(Provider provider) {
        if (provider == null) {
            throw new IllegalArgumentException("missing provider");
        }
        return provider;
    }

    /** Searches one provider, or all if {@code only} is null. */
    public static <S> Engine<S> find(String type, Class<S> spiClass, String algorithm, Provider only)
            throws NoSuchAlgorithmException {
        return find(type, spiClass, algorithm, only, null);
    }

    public static <S> Engine<S> find(String type, Class<S> spiClass, String algorithm, Provider only, Object parameter)
            throws NoSuchAlgorithmException {
        Objects.requireNonNull(algorithm, "null algorithm name");
        Engine<S> engine;
        try {
            engine = first(spiClass, only, provider -> {
                Provider.Service service = provider.getService(type, algorithm);
                return service == null ? null : new Offer(service, parameter);
            });
        } catch (GeneralSecurityException failure) {
            throw Engine.<NoSuchAlgorithmException>rethrow(failure);
        }
        if (engine == null && only != null) {
            throw new NoSuchAlgorithmException("no such algorithm: " + algorithm + " for provider " + only.getName());
        } else if (engine == null) {
            boolean isTerse = type.equals("Mac") || type.equals("KeyAgreement");
            String wanted = isTerse ? "Algorithm " + algorithm : algorithm + " " + type;
            throw new NoSuchAlgorithmException(wanted + " not available");
        }
        return engine;
    }

    /** Null if there is no offer. If each fails, the last failure is thrown. */
    public static <S> Engine<S> first(Class<S> spiClass, Provider only, Function<Provider, Offer> offers)
            throws GeneralSecurityException {
        Engine<S> engine = new Engine<>(spiClass, offers, only != null ? new Provider[] {only} : Providers.installed());
        GeneralSecurityException failure = null;
        for (; engine.position < engine.candidates.length; engine.position++) {
            engine.provider = engine.candidates[engine.position];
            Offer offer = offers.apply(engine.provider);
            if (offer != null) {
                try {
                    engine.spi = engine.instantiate(offer);
                    engine.service = offer.service;
                    return only != null ? engine.settled() : engine;
                } catch (GeneralSecurityException refusal) {
                    failure = refusal;
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
        return null;
    }

    private S instantiate(Offer offer) throws GeneralSecurityException {
        Object made = offer.instantiate();
        if (!spiClass.isInstance(made)) {
            throw new NoSuchAlgorithmException("class configured for " + offer.service.getType() + ": "
                    + offer.service.getClassName() + " not a " + offer.service.getType());
        }
        return spiClass.cast(made);
    }

    private Engine<S> settled() {
        candidates = null;
        return this;
    }

    /** Ends the choice. */
    public S spi() {
        candidates = null;
        return spi;
    }

    /** Ends the choice. */
    public Provider provider() {
        return settled().provider;
    }

    /** The implementation that is first in line. */
    public S peek() {
        return spi;
    }

    /** Keeps the first provider that takes the key, which may be null, and obeys. It throws as {@link #ask} does. */
    public void start(Key key, Command<S> command) {
        search(key, spi -> {
            command.apply(spi);
            return null;
        }, true);
    }

    /**
     * Gives the first answer of any provider. If all refuse, it throws what the first threw, which the caller must
     * declare.
     */
    public <R> R ask(Query<S, R> query) {
        return search(null, query, false);
    }

    private <R> R search(Key key, Query<S, R> query, boolean settles) {
        Provider[] all = candidates;
        try {
            if (all == null) {
                return query.apply(spi);
            }
            Exception failure = null;
            for (int i = position; i < all.length; i++) {
                Offer offer = i == position ? null : offers.apply(all[i]);
                Provider.Service offered = i == position ? service : offer == null ? null : offer.service;
                if (offered == null || key != null && !offered.supportsParameter(key)) {
                    continue;
                }
                try {
                    S candidate = offer == null ? spi : instantiate(offer);
                    R answer = query.apply(candidate);
                    if (settles) {
                        spi = candidate;
                        provider = all[i];
                        candidates = null;
                    }
                    return answer;
                } catch (Exception refusal) {
                    failure = failure == null ? refusal : failure;
                }
            }
            throw failure != null ? failure
                    : new InvalidKeyException("No installed provider supports this key: " + key.getClass().getName());
        } catch (Exception failure) {
            throw Engine.<RuntimeException>rethrow(failure);
        }
    }

    @SuppressWarnings("unchecked")
    private static <X extends Exception> X rethrow(Exception failure) throws X {
        throw (X) failure;
    }
}
