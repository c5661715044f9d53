package java.security;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.Providers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/** The list of providers, and the security properties. No file configures either. */
public final class Security {
    private Security() {}

    private static final class Settings {
        static final Properties ALL = new Properties();

        static {
            ALL.put("crypto.policy", "unlimited");
            ALL.put("keystore.type", "pkcs12");
            ALL.put("securerandom.strongAlgorithms", "NativePRNGBlocking:SUN,DRBG:SUN");
            ALL.put("ssl.KeyManagerFactory.algorithm", "SunX509");
            ALL.put("ssl.TrustManagerFactory.algorithm", "PKIX");
        }
    }

    public static String getProperty(String key) {
        String value = Settings.ALL.getProperty(key);
        return value == null ? null : value.trim();
    }

    public static void setProperty(String key, String value) {
        Settings.ALL.put(key, value);
    }

    public static String getAlgorithmProperty(String algorithm, String property) {
        for (Provider provider : getProviders()) {
            String value = provider.propertyLike("Alg." + property + "." + algorithm);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    public static Provider[] getProviders() {
        CipherProvider.install();
        return Providers.installed().clone();
    }

    public static Provider getProvider(String name) {
        for (Provider provider : getProviders()) {
            if (Objects.equals(provider.getName(), name)) {
                return provider;
            }
        }
        return null;
    }

    public static synchronized int insertProviderAt(Provider provider, int position) {
        if (getProvider(provider.getName()) != null) {
            return -1;
        }
        List<Provider> all = new ArrayList<>(Arrays.asList(getProviders()));
        int index = position < 1 || position > all.size() ? all.size() : position - 1;
        all.add(index, provider);
        Providers.install(all);
        return index + 1;
    }

    public static int addProvider(Provider provider) {
        return insertProviderAt(provider, 0);
    }

    public static synchronized void removeProvider(String name) {
        List<Provider> all = new ArrayList<>(Arrays.asList(getProviders()));
        all.removeIf(provider -> Objects.equals(provider.getName(), name));
        Providers.install(all);
    }

    public static Provider[] getProviders(String filter) {
        int colon = filter.indexOf(':');
        if (colon >= 0 && colon == filter.length() - 1) {
            throw new InvalidParameterException("Invalid filter");
        }
        return getProviders(colon < 0 ? Collections.singletonMap(filter, "")
                : Collections.singletonMap(filter.substring(0, colon), filter.substring(colon + 1)));
    }

    public static Provider[] getProviders(Map<String, String> filter) {
        List<Provider> passing = new ArrayList<>(Arrays.asList(getProviders()));
        filter.forEach((key, value) -> {
            int dot = key.indexOf('.');
            int space = key.indexOf(' ');
            if (dot < 1 || dot == key.length() - 1 || space >= 0 && space < dot || space < 0 != value.isEmpty()) {
                throw new InvalidParameterException("Invalid filter");
            }
            String algorithm = key.substring(dot + 1, space < 0 ? key.length() : space);
            String attribute = space < 0 ? null : key.substring(space).trim();
            passing.removeIf(provider -> !passes(provider.getService(key.substring(0, dot), algorithm), attribute,
                    value));
        });
        return passing.isEmpty() ? null : passing.toArray(new Provider[0]);
    }

    private static boolean passes(Provider.Service service, String attribute, String wanted) {
        if (service == null || attribute == null) {
            return service != null;
        }
        String actual = service.getAttribute(attribute);
        if (actual == null) {
            return false;
        }
        if (attribute.equalsIgnoreCase("KeySize")) {
            return Integer.parseInt(wanted) <= Integer.parseInt(actual);
        }
        return Arrays.asList(actual.toUpperCase(Locale.ROOT).split("\\|"))
                .containsAll(Arrays.asList(wanted.toUpperCase(Locale.ROOT).split("\\|")));
    }

    public static Set<String> getAlgorithms(String type) {
        Set<String> names = new HashSet<>();
        for (Provider provider : getProviders()) {
            for (Provider.Service service : provider.getServices()) {
                if (service.getType().equalsIgnoreCase(type)) {
                    names.add(service.getAlgorithm().toUpperCase(Locale.ROOT));
                }
            }
        }
        return Collections.unmodifiableSet(names);
    }
}
