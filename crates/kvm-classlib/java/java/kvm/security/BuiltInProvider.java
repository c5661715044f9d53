package java.kvm.security;

import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Supplier;

/** A provider of the library. Its services are made without reflection, so they work in any image. */
public abstract class BuiltInProvider extends Provider {
    protected BuiltInProvider(String name, String info) {
        super(name, "25", info);
    }

    /** The first name is the standard one, and the rest are aliases. Spaces divide them. */
    protected final void add(String type, String names, Class<?> implementation, Supplier<Object> factory) {
        addWithParameter(type, names, implementation, parameter -> {
            if (parameter != null) {
                throw new IllegalArgumentException("Unsupported params: " + parameter.getClass());
            }
            return factory.get();
        });
    }

    protected interface Factory {
        Object make(Object parameter) throws InvalidAlgorithmParameterException;
    }

    protected final void addWithParameter(String type, String names, Class<?> implementation, Factory factory) {
        List<String> all = new ArrayList<>();
        for (StringTokenizer each = new StringTokenizer(names); each.hasMoreTokens(); ) {
            all.add(each.nextToken());
        }
        putService(new Service(this, type, all.remove(0), implementation.getName(), all, null) {
            @Override
            public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
                try {
                    return factory.make(parameter);
                } catch (InvalidAlgorithmParameterException | IllegalArgumentException refusal) {
                    throw new NoSuchAlgorithmException("Error constructing implementation (algorithm: " + getAlgorithm()
                            + ")", refusal);
                }
            }
        });
    }
}
