package java.security;

import java.io.IOException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;

/** What a provider implements for {@link AlgorithmParameters}. */
public abstract class AlgorithmParametersSpi {
    public AlgorithmParametersSpi() {}

    protected abstract void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException;

    protected abstract void engineInit(byte[] encoded) throws IOException;

    protected abstract void engineInit(byte[] encoded, String format) throws IOException;

    protected abstract <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
            throws InvalidParameterSpecException;

    protected abstract byte[] engineGetEncoded() throws IOException;

    protected abstract byte[] engineGetEncoded(String format) throws IOException;

    protected abstract String engineToString();
}
