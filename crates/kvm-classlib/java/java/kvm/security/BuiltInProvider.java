package java.kvm.security;

import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Supplier;

/**
 * A provider of the library. It offers no service by a property, so a program that uses it reaches no reflection, and
 * needs no keep-rule in an image.
 */
public abstract class BuiltInProvider extends Provider {
    /** By the upper case of each of their names. */
    private final transient Map<String, Service> services = new LinkedHashMap<>();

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
        Service service = new Service(this, type, all.get(0), implementation.getName(), all.subList(1, all.size()),
                null) {
            @Override
            public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
                try {
                    return factory.make(parameter);
                } catch (InvalidAlgorithmParameterException | IllegalArgumentException refusal) {
                    throw new NoSuchAlgorithmException("Error constructing implementation (algorithm: " + getAlgorithm()
                            + ")", refusal);
                }
            }
            @Override
            public boolean supportsParameter(Object parameter) {
                return true;
            }
        };
        putService(service);
        for (String name : all) {
            services.put(keyOf(type, name), service);
        }
    }

    private static String keyOf(String type, String algorithm) {
        return type.concat(".").concat(algorithm).toUpperCase(Locale.ROOT);
    }

    @Override
    public final Service getService(String type, String algorithm) {
        return services.get(keyOf(type, algorithm));
    }

    @Override
    public final Set<Service> getServices() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(services.values()));
    }
}
