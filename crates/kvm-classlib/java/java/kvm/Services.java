package java.kvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The providers of the class path, for the parts of the library that can be extended. */
public final class Services extends NoServices {
    private static final Map<Class<?>, List<?>> LOADED = new HashMap<>();

    private Services() {}

    /** A provider that asks while it is being made sees only those before it. */
    @Luxury
    @SuppressWarnings("unchecked")
    public static synchronized <S> List<S> installed(Class<S> service) {
        List<S> providers = (List<S>) LOADED.get(service);
        if (providers == null) {
            LOADED.put(service, providers = new ArrayList<>());
            ServiceLoader.load(service, ClassLoader.getSystemClassLoader()).forEach(providers::add);
        }
        return new ArrayList<>(providers);
    }

    @Luxury
    public static <S> Iterable<S> of(ClassLoader loader, Class<S> service) {
        return ServiceLoader.load(service, loader);
    }
}
