package java.security;

import java.io.Serializable;

/** What a provider implements for {@link SecureRandom}. */
public abstract class SecureRandomSpi implements Serializable {
    public SecureRandomSpi() {}

    protected SecureRandomSpi(SecureRandomParameters parameters) {}

    protected abstract void engineSetSeed(byte[] seed);

    protected abstract void engineNextBytes(byte[] bytes);

    protected void engineNextBytes(byte[] bytes, SecureRandomParameters parameters) {
        throw new UnsupportedOperationException();
    }

    protected abstract byte[] engineGenerateSeed(int length);

    protected void engineReseed(SecureRandomParameters parameters) {
        throw new UnsupportedOperationException();
    }

    protected SecureRandomParameters engineGetParameters() {
        return null;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName();
    }
}
