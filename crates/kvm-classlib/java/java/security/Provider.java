package java.security;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A set of algorithms. It offers them as {@link Service} objects, or as properties such as {@code Cipher.AES}. */
public abstract class Provider extends Properties {
    private static final String ALIAS = "Alg.Alias.";
    private static final String ID = "Provider.id ";

    private final String name;
    private final String version;
    private final String info;
    /** Those that were put, by the folded form of each of their names. */
    private final transient Map<String, Service> services = new LinkedHashMap<>();
    /** Those that were made from properties, since the last change. */
    private final transient Map<String, Service> described = new HashMap<>();
    /** Each key of a property, by its folded form. It is made when a search first needs it. */
    private transient Map<String, String> spellings;

    protected Provider(String name, double version, String info) {
        this(name, Double.toString(version), info);
    }

    protected Provider(String name, String version, String info) {
        this.name = name;
        this.version = version;
        this.info = info;
        identify();
    }

    private void identify() {
        super.put(ID + "name", String.valueOf(name));
        super.put(ID + "version", String.valueOf(version));
        super.put(ID + "info", String.valueOf(info));
        super.put(ID + "className", getClass().getName());
    }

    public Provider configure(String argument) {
        throw new UnsupportedOperationException("configure is not supported");
    }

    public boolean isConfigured() {
        return true;
    }

    public String getName() {
        return name;
    }

    public double getVersion() {
        int end = 0;
        for (int points = 0; version != null && end < version.length(); end++) {
            char next = version.charAt(end);
            if (next == '-' || next == '+' || next == '.' && ++points == 2) {
                break;
            }
        }
        try {
            return end == 0 ? 0 : Double.parseDouble(version.substring(0, end));
        } catch (NumberFormatException noNumber) {
            return 0;
        }
    }

    public String getVersionStr() {
        return version;
    }

    public String getInfo() {
        return info;
    }

    @Override
    public String toString() {
        return name + " version " + version;
    }

    private static String fold(String key) {
        return key.toUpperCase(Locale.ROOT);
    }

    /** Comes before a change to a property, and says whether that is allowed. */
    private boolean mayChange(Object key) {
        if (!described.isEmpty()) {
            described.clear();
        }
        if (spellings != null && key instanceof String) {
            spellings.put(fold((String) key), (String) key);
        }
        return !(key instanceof String && ((String) key).startsWith("Provider."));
    }

    @Override
    public synchronized void clear() {
        super.clear();
        services.clear();
        described.clear();
        identify();
    }

    @Override
    public synchronized void putAll(Map<?, ?> other) {
        other.forEach(this::put);
    }

    @Override
    public synchronized Object put(Object key, Object value) {
        return mayChange(key) ? super.put(key, value) : null;
    }

    @Override
    public synchronized Object putIfAbsent(Object key, Object value) {
        return mayChange(key) ? super.putIfAbsent(key, value) : null;
    }

    @Override
    public synchronized Object remove(Object key) {
        return mayChange(key) ? super.remove(key) : null;
    }

    @Override
    public synchronized boolean remove(Object key, Object value) {
        return mayChange(key) && super.remove(key, value);
    }

    @Override
    public synchronized boolean replace(Object key, Object expected, Object value) {
        return mayChange(key) && super.replace(key, expected, value);
    }

    @Override
    public synchronized Object replace(Object key, Object value) {
        return mayChange(key) ? super.replace(key, value) : null;
    }

    @Override
    public synchronized void replaceAll(BiFunction<? super Object, ? super Object, ?> function) {
        super.replaceAll(function);
        described.clear();
    }

    @Override
    public synchronized Object compute(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return mayChange(key) ? super.compute(key, function) : null;
    }

    @Override
    public synchronized Object computeIfAbsent(Object key, Function<? super Object, ?> function) {
        return mayChange(key) ? super.computeIfAbsent(key, function) : null;
    }

    @Override
    public synchronized Object computeIfPresent(Object key, BiFunction<? super Object, ? super Object, ?> function) {
        return mayChange(key) ? super.computeIfPresent(key, function) : null;
    }

    @Override
    public synchronized Object merge(Object key, Object value, BiFunction<? super Object, ? super Object, ?> function) {
        return mayChange(key) ? super.merge(key, value, function) : null;
    }

    @Override
    public Set<Object> keySet() {
        return Collections.unmodifiableSet(super.keySet());
    }

    @Override
    public Collection<Object> values() {
        return Collections.unmodifiableCollection(super.values());
    }

    @Override
    public synchronized Set<Map.Entry<Object, Object>> entrySet() {
        Set<Map.Entry<Object, Object>> entries = super.entrySet();
        Map<Object, Object> view = new AbstractMap<Object, Object>() {
            @Override
            public Set<Map.Entry<Object, Object>> entrySet() {
                return entries;
            }
        };
        return Collections.unmodifiableMap(view).entrySet();
    }

    /** A property's text, whatever the case of its key. */
    final synchronized String propertyLike(String key) {
        Object value = super.get(key);
        if (value == null) {
            if (spellings == null) {
                spellings = new HashMap<>();
                for (Object each : super.keySet()) {
                    if (each instanceof String) {
                        spellings.put(fold((String) each), (String) each);
                    }
                }
            }
            String spelling = spellings.get(fold(key));
            value = spelling == null ? null : super.get(spelling);
        }
        return value instanceof String ? (String) value : null;
    }

    public synchronized Service getService(String type, String algorithm) {
        String key = type.concat(".").concat(algorithm);
        Service service = services.get(fold(key));
        if (service == null) {
            service = described.get(fold(key));
        }
        if (service == null && algorithm.indexOf(' ') < 0 && (service = describe(type, algorithm)) != null) {
            described.put(fold(key), service);
        }
        return service;
    }

    private Service describe(String type, String algorithm) {
        String standard = propertyLike(type + "." + algorithm) != null ? algorithm
                : propertyLike(ALIAS + type + "." + algorithm);
        String key = type + "." + standard;
        String className = standard == null ? null : propertyLike(key);
        if (className == null) {
            return null;
        }
        String spelling = super.containsKey(key) ? key : spellings.get(fold(key));
        return described.computeIfAbsent(fold(key),
                absent -> new Service(this, spelling.substring(0, type.length()), spelling.substring(type.length() + 1),
                className));
    }

    public synchronized Set<Service> getServices() {
        Set<Service> all = new LinkedHashSet<>(services.values());
        for (Object each : super.keySet()) {
            String key = each instanceof String ? (String) each : "";
            int dot = key.indexOf('.');
            Service service = dot < 1 || key.startsWith(ALIAS) ? null
                    : getService(key.substring(0, dot), key.substring(dot + 1));
            if (service != null) {
                all.add(service);
            }
        }
        return Collections.unmodifiableSet(all);
    }

    protected synchronized void putService(Service service) {
        if (service.provider != this) {
            throw new IllegalArgumentException("service.getProvider() must match this Provider object");
        }
        Service former = services.get(fold(service.type + "." + service.algorithm));
        if (former != null && former.algorithm.equalsIgnoreCase(service.algorithm)) {
            withdraw(former);
        }
        for (String each : service.names()) {
            services.put(fold(service.type + "." + each), service);
        }
        service.forEachProperty((key, value) -> {
            mayChange(key);
            super.put(key, value);
        });
    }

    protected synchronized void removeService(Service service) {
        if (services.get(fold(service.type + "." + service.algorithm)) == service) {
            withdraw(service);
        }
    }

    private void withdraw(Service service) {
        for (String each : service.names()) {
            services.remove(fold(service.type + "." + each));
        }
        service.forEachProperty((key, value) -> super.remove(key));
        described.clear();
    }

    /** One algorithm of a provider, and the way to make its implementation. */
    public static class Service {
        private final Provider provider;
        private final String type;
        private final String algorithm;
        private final String className;
        private final List<String> aliases;
        /** Null if the provider's properties have them. */
        private final Map<String, String> attributes;
        private Constructor<?> constructor;

        public Service(Provider provider, String type, String algorithm, String className, List<String> aliases,
                Map<String, String> attributes) {
            this.provider = Objects.requireNonNull(provider);
            this.type = Objects.requireNonNull(type);
            this.algorithm = Objects.requireNonNull(algorithm);
            this.className = Objects.requireNonNull(className);
            this.aliases = aliases == null ? Collections.emptyList() : new ArrayList<>(aliases);
            this.attributes = attributes == null ? Collections.emptyMap() : new LinkedHashMap<>(attributes);
        }

        Service(Provider provider, String type, String algorithm, String className) {
            this.provider = provider;
            this.type = type;
            this.algorithm = algorithm;
            this.className = className;
            aliases = Collections.emptyList();
            attributes = null;
        }

        List<String> names() {
            List<String> names = new ArrayList<>(aliases);
            names.add(algorithm);
            return names;
        }

        void forEachProperty(BiConsumer<String, String> action) {
            action.accept(type + "." + algorithm, className);
            for (String alias : aliases) {
                action.accept(ALIAS + type + "." + alias, algorithm);
            }
            if (attributes != null && !attributes.isEmpty()) {
                attributes.forEach((key, value) -> action.accept(type + "." + algorithm + " " + key, value));
            }
        }

        public final String getType() {
            return type;
        }

        public final String getAlgorithm() {
            return algorithm;
        }

        public final Provider getProvider() {
            return provider;
        }

        public final String getClassName() {
            return className;
        }

        public final String getAttribute(String name) {
            Objects.requireNonNull(name);
            if (attributes == null) {
                return provider.propertyLike(type + "." + algorithm + " " + name);
            }
            if (!attributes.isEmpty()) {
                for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                    if (attribute.getKey().equalsIgnoreCase(name)) {
                        return attribute.getValue();
                    }
                }
            }
            return null;
        }

        public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
            try {
                Constructor<?> found = parameter == null && constructor != null ? constructor
                        : constructorFor(parameter);
                if (parameter == null) {
                    constructor = found;
                }
                return found.getParameterCount() == 0 ? found.newInstance() : found.newInstance(parameter);
            } catch (ClassNotFoundException absent) {
                throw new NoSuchAlgorithmException("class configured for " + type + " (provider: " + provider.getName()
                        + ") cannot be found.", absent);
            } catch (ReflectiveOperationException failure) {
                Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
                throw new NoSuchAlgorithmException("Error constructing implementation (algorithm: " + algorithm
                        + ", provider: " + provider.getName() + ", class: " + className + ")", cause);
            }
        }

        /** Where there is no parameter, a constructor that takes none goes before one that is given null. */
        private Constructor<?> constructorFor(Object parameter) throws ReflectiveOperationException {
            Constructor<?> found = null;
            for (Constructor<?> each
                    : Class.forName(className, true, provider.getClass().getClassLoader()).getConstructors()) {
                Class<?>[] takes = each.getParameterTypes();
                if (takes.length == 0 && parameter == null) {
                    return each;
                }
                if (takes.length == 1
                        && (parameter == null ? takes[0].getName().endsWith("Parameters")
                        : takes[0].isInstance(parameter))) {
                    found = each;
                }
            }
            if (found == null) {
                throw new NoSuchMethodException(className + ".<init>");
            }
            return found;
        }

        public boolean supportsParameter(Object parameter) {
            if (parameter != null && !(parameter instanceof Key)) {
                throw new InvalidParameterException("Parameter must be instanceof Key for engine " + type);
            }
            String formats = getAttribute("SupportedKeyFormats");
            String classes = getAttribute("SupportedKeyClasses");
            if (formats == null && classes == null) {
                return true;
            }
            return parameter != null
                    && (formats != null && Arrays.asList(formats.split("\\|")).contains(((Key) parameter).getFormat())
                    || classes != null && isInstanceOfAny(parameter, classes.split("\\|")));
        }

        private boolean isInstanceOfAny(Object key, String[] classNames) {
            for (String each : classNames) {
                try {
                    if (Class.forName(each, false, provider.getClass().getClassLoader()).isInstance(key)) {
                        return true;
                    }
                } catch (ClassNotFoundException absent) {
                    // No key is of that class.
                }
            }
            return false;
        }

        @Override
        public String toString() {
            return provider.getName() + ": " + type + "." + algorithm + " -> " + className + "\r\n"
                    + (aliases.isEmpty() ? "" : "  aliases: " + aliases + "\r\n")
                    + (attributes == null || attributes.isEmpty() ? "" : "  attributes: " + attributes + "\r\n");
        }
    }
}
