package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.Members;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLConnection;

/** Objects by key, for one locale. What a bundle lacks, it asks its parent for. */
public abstract class ResourceBundle {
    protected ResourceBundle parent;
    /** Both are null unless {@code getBundle} has found it. */
    String baseName;
    Locale locale;
    /** What came next in the search that found it. It is not the parent if the bundle chose its own. */
    ResourceBundle foundAbove;
    private volatile Set<String> ownKeys;

    public ResourceBundle() {}

    public static final ResourceBundle getBundle(String baseName) {
        return getBundle(baseName, Locale.getDefault(), callersLoader());
    }

    public static final ResourceBundle getBundle(String baseName, Control control) {
        return getBundle(baseName, Locale.getDefault(), callersLoader(), control);
    }

    public static final ResourceBundle getBundle(String baseName, Locale locale) {
        return getBundle(baseName, locale, callersLoader());
    }

    public static final ResourceBundle getBundle(String baseName, Locale locale, Control control) {
        return getBundle(baseName, locale, callersLoader(), control);
    }

    public static ResourceBundle getBundle(String baseName, Module module) {
        return getBundle(baseName, Locale.getDefault(), module);
    }

    public static ResourceBundle getBundle(String baseName, Locale locale, Module module) {
        ClassLoader loader = module.getClassLoader();
        return getBundle(baseName, locale, loader != null ? loader : ClassLoader.getPlatformClassLoader());
    }

    public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader) {
        return getBundle(baseName, locale, loader, Control.STANDARD);
    }

    public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader, Control control) {
        return new BundleSearch(baseName, loader, control).find(Objects.requireNonNull(locale));
    }

    private static ClassLoader callersLoader() {
        Class<?> caller = Members.caller();
        ClassLoader loader = caller == null ? null : caller.getClassLoader();
        return loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    public static final void clearCache() {
        clearCache(callersLoader());
    }

    public static final void clearCache(ClassLoader loader) {
        BundleSearch.forget(Objects.requireNonNull(loader));
    }

    public String getBaseBundleName() {
        return baseName;
    }

    public Locale getLocale() {
        return locale;
    }

    protected void setParent(ResourceBundle parent) {
        this.parent = parent;
    }

    public final String getString(String key) {
        return (String) getObject(key);
    }

    public final String[] getStringArray(String key) {
        return (String[]) getObject(key);
    }

    public final Object getObject(String key) {
        Object value = handleGetObject(key);
        if (value != null) {
            return value;
        }
        if (parent != null) {
            return parent.getObject(key);
        }
        String name = getClass().getName();
        throw new MissingResourceException("Can't find resource for bundle " + name + ", key " + key, name, key);
    }

    protected abstract Object handleGetObject(String key);

    public abstract Enumeration<String> getKeys();

    public boolean containsKey(String key) {
        Objects.requireNonNull(key);
        for (ResourceBundle bundle = this; bundle != null; bundle = bundle.parent) {
            if (bundle.handleKeySet().contains(key)) {
                return true;
            }
        }
        return false;
    }

    public Set<String> keySet() {
        Set<String> keys = new HashSet<>();
        for (ResourceBundle bundle = this; bundle != null; bundle = bundle.parent) {
            keys.addAll(bundle.handleKeySet());
        }
        return keys;
    }

    protected Set<String> handleKeySet() {
        if (ownKeys == null) {
            Set<String> keys = new HashSet<>();
            for (String key : Collections.list(getKeys())) {
                if (handleGetObject(key) != null) {
                    keys.add(key);
                }
            }
            ownKeys = keys;
        }
        return ownKeys;
    }

    /** The given keys, and then the others that the parent has. */
    final Enumeration<String> withInherited(Set<String> keys) {
        Set<String> all = new LinkedHashSet<>(keys);
        if (parent != null) {
            all.addAll(Collections.list(parent.getKeys()));
        }
        return Collections.enumeration(all);
    }

    /** Decides which bundles are looked for, how they are made, and how long they are kept. */
    public static class Control {
        public static final List<String> FORMAT_DEFAULT = List.of("java.class", "java.properties");
        public static final List<String> FORMAT_CLASS = List.of("java.class");
        public static final List<String> FORMAT_PROPERTIES = List.of("java.properties");
        public static final long TTL_DONT_CACHE = -1;
        public static final long TTL_NO_EXPIRATION_CONTROL = -2;

        static final Control STANDARD = new Control();
        private static final List<List<String>> CHOICES = List.of(FORMAT_DEFAULT, FORMAT_CLASS, FORMAT_PROPERTIES);
        private static final Control[] FALLING_BACK = {STANDARD, new Control(1, true), new Control(2, true)};
        private static final Control[] NOT_FALLING_BACK = {new Control(0, false), new Control(1, false), new Control(2, false)};

        private final List<String> formats;
        private final boolean fallsBack;

        protected Control() {
            formats = FORMAT_DEFAULT;
            fallsBack = true;
        }

        private Control(int choice, boolean fallsBack) {
            formats = CHOICES.get(choice);
            this.fallsBack = fallsBack;
        }

        private static int choiceOf(List<String> formats) {
            int choice = CHOICES.indexOf(Objects.requireNonNull(formats));
            if (choice < 0) {
                throw new IllegalArgumentException();
            }
            return choice;
        }

        public static final Control getControl(List<String> formats) {
            return FALLING_BACK[choiceOf(formats)];
        }

        public static final Control getNoFallbackControl(List<String> formats) {
            return NOT_FALLING_BACK[choiceOf(formats)];
        }

        public List<String> getFormats(String baseName) {
            Objects.requireNonNull(baseName);
            return formats;
        }

        public List<Locale> getCandidateLocales(String baseName, Locale locale) {
            Objects.requireNonNull(baseName);
            return BundleLocales.candidates(locale);
        }

        public Locale getFallbackLocale(String baseName, Locale locale) {
            Objects.requireNonNull(baseName);
            Locale usual = Locale.getDefault();
            return locale.equals(usual) || !fallsBack ? null : usual;
        }

        public ResourceBundle newBundle(String baseName, Locale locale, String format, ClassLoader loader, boolean reload)
                throws IllegalAccessException, InstantiationException, IOException {
            String name = toBundleName(baseName, locale);
            ResourceBundle bundle = make(name, format, Objects.requireNonNull(loader), reload);
            String formerName = bundle == null ? BundleLocales.withFormerLanguage(baseName, name, locale) : null;
            return formerName == null ? bundle : make(formerName, format, loader, reload);
        }

        private ResourceBundle make(String name, String format, ClassLoader loader, boolean reload)
                throws IllegalAccessException, InstantiationException, IOException {
            if (format.equals("java.class")) {
                return instantiate(name, loader);
            }
            if (!format.equals("java.properties")) {
                throw new IllegalArgumentException("unknown format: " + format);
            }
            URLConnection connection = connect(name, "properties", loader, !reload);
            if (connection == null) {
                return null;
            }
            try (InputStream in = connection.getInputStream()) {
                return new PropertyResourceBundle(in);
            }
        }

        private URLConnection connect(String name, String suffix, ClassLoader loader, boolean usesCaches) throws IOException {
            URL url = name.contains("://") ? null : loader.getResource(toResourceName(name, suffix));
            if (url == null) {
                return null;
            }
            URLConnection connection = url.openConnection();
            connection.setUseCaches(usesCaches);
            return connection;
        }

        private static ResourceBundle instantiate(String name, ClassLoader loader)
                throws IllegalAccessException, InstantiationException {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (!ResourceBundle.class.isAssignableFrom(type)) {
                    throw new ClassCastException(name + " cannot be cast to ResourceBundle");
                }
                Constructor<?> constructor = type.getDeclaredConstructor();
                if (!Modifier.isPublic(constructor.getModifiers())) {
                    throw new IllegalAccessException("no-arg constructor in " + name + " is not publicly accessible.");
                }
                constructor.trySetAccessible();
                return (ResourceBundle) constructor.newInstance();
            } catch (ClassNotFoundException absent) {
                return null;
            } catch (NoSuchMethodException absent) {
                throw new InstantiationException("public no-arg constructor does not exist in " + name);
            } catch (InvocationTargetException failure) {
                throw Control.<RuntimeException>unchecked(failure.getCause());
            }
        }

        @SuppressWarnings("unchecked")
        private static <T extends Throwable> T unchecked(Throwable thrown) throws T {
            throw (T) thrown;
        }

        public long getTimeToLive(String baseName, Locale locale) {
            Objects.requireNonNull(baseName);
            Objects.requireNonNull(locale);
            return TTL_NO_EXPIRATION_CONTROL;
        }

        public boolean needsReload(String baseName, Locale locale, String format, ClassLoader loader, ResourceBundle bundle,
                long loadTime) {
            Objects.requireNonNull(bundle);
            String suffix = FORMAT_DEFAULT.contains(format) ? format.substring("java.".length()) : format;
            try {
                URLConnection connection = connect(toBundleName(baseName, locale), suffix, loader, false);
                if (connection == null) {
                    return false;
                }
                // Closing the stream closes what the connection has opened.
                connection.getInputStream().close();
                return connection.getLastModified() >= loadTime;
            } catch (IOException unreadable) {
                return false;
            }
        }

        public String toBundleName(String baseName, Locale locale) {
            return Objects.requireNonNull(baseName) + BundleLocales.suffix(locale);
        }

        public final String toResourceName(String bundleName, String suffix) {
            return bundleName.replace('.', '/') + '.' + Objects.requireNonNull(suffix);
        }
    }
}
