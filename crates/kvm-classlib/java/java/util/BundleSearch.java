package java.util;

import java.lang.ref.SoftReference;
import java.util.ResourceBundle.Control;
import java.util.concurrent.ConcurrentHashMap;

/** One search for a resource bundle and its parents, which remembers what it finds and what it does not. */
final class BundleSearch {
    private static final Map<ClassLoader, Map<List<Object>, Finding>> FINDINGS = new WeakHashMap<>();

    /** A bundle can lead to its loader, so it is held softly. */
    private static final class Finding {
        /** Null if there is no such bundle. */
        SoftReference<ResourceBundle> bundle;
        String format;
        SoftReference<Throwable> failure;
        long loadTime;
        /** When it is due to be looked at again. */
        long expiry;
    }

    private final String baseName;
    private final ClassLoader loader;
    private final Control control;
    private final Map<List<Object>, Finding> findings;
    private List<String> formats;
    private Throwable failure;

    BundleSearch(String baseName, ClassLoader loader, Control control) {
        this.baseName = Objects.requireNonNull(baseName);
        this.loader = Objects.requireNonNull(loader);
        this.control = Objects.requireNonNull(control);
        synchronized (FINDINGS) {
            findings = FINDINGS.computeIfAbsent(loader, absent -> new ConcurrentHashMap<>());
        }
    }

    static void forget(ClassLoader loader) {
        synchronized (FINDINGS) {
            FINDINGS.remove(loader);
        }
    }

    private static <T> List<T> checked(List<T> list, String method) {
        boolean isValid = list != null && !list.isEmpty();
        for (int i = 0; isValid && i < list.size(); i++) {
            isValid = list.get(i) != null;
        }
        if (!isValid) {
            throw new IllegalArgumentException("Invalid Control: " + method);
        }
        return list;
    }

    ResourceBundle find(Locale wanted) {
        formats = checked(control.getFormats(baseName), "getFormats");
        ResourceBundle root = null;
        for (Locale locale = wanted; locale != null; locale = control.getFallbackLocale(baseName, locale)) {
            List<Locale> candidates = checked(control.getCandidateLocales(baseName, locale), "getCandidateLocales");
            ResourceBundle bundle = null;
            for (int i = candidates.size() - 1; i >= 0; i--) {
                bundle = below(bundle, candidates.get(i));
            }
            if (bundle != null && (!bundle.locale.equals(Locale.ROOT) || wanted.equals(Locale.ROOT) || candidates.size() == 1)) {
                return bundle;
            }
            root = root == null ? bundle : root;
        }
        if (root == null) {
            MissingResourceException missing = new MissingResourceException(
                    "Can't find bundle for base name " + baseName + ", locale " + wanted, baseName + "_" + wanted, "");
            missing.initCause(failure);
            throw missing;
        }
        return root;
    }

    /** The bundle of just this locale, with {@code above} as its parent, or else {@code above}. */
    private ResourceBundle below(ResourceBundle above, Locale locale) {
        List<Object> key = List.of(baseName, locale);
        Finding finding = findings.get(key);
        boolean hasExpired = finding != null && System.currentTimeMillis() >= finding.expiry;
        if (finding != null && finding.bundle == null && !hasExpired) {
            failure = failure == null && finding.failure != null ? finding.failure.get() : failure;
            return above;
        }
        ResourceBundle known = finding == null || finding.bundle == null ? null : finding.bundle.get();
        if (known != null && known.foundAbove == above && !(hasExpired && isStale(finding, known))) {
            if (hasExpired) {
                remember(key, finding, locale);
            }
            return known;
        }
        finding = new Finding();
        ResourceBundle bundle = load(finding, locale, known != null && hasExpired);
        if (bundle != null) {
            bundle.baseName = baseName;
            bundle.locale = locale;
            bundle.foundAbove = above;
            if (bundle.parent == null && above != null && above != bundle) {
                bundle.setParent(above);
            }
            finding.bundle = new SoftReference<>(bundle);
        }
        remember(key, finding, locale);
        return bundle != null ? bundle : above;
    }

    private boolean isStale(Finding finding, ResourceBundle bundle) {
        return control.needsReload(baseName, bundle.locale, finding.format, loader, bundle, finding.loadTime);
    }

    private ResourceBundle load(Finding finding, Locale locale, boolean reload) {
        for (String format : formats) {
            try {
                ResourceBundle bundle = control.newBundle(baseName, locale, format, loader, reload);
                if (bundle != null) {
                    finding.format = format;
                    return bundle;
                }
            } catch (LinkageError | Exception thrown) {
                finding.failure = new SoftReference<>(thrown);
                failure = failure == null ? thrown : failure;
            }
        }
        return null;
    }

    private void remember(List<Object> key, Finding finding, Locale locale) {
        long life = control.getTimeToLive(baseName, locale);
        if (life == Control.TTL_DONT_CACHE) {
            findings.remove(key);
            return;
        }
        if (life < Control.TTL_NO_EXPIRATION_CONTROL) {
            throw new IllegalArgumentException("Invalid Control: TTL=" + life);
        }
        finding.loadTime = System.currentTimeMillis();
        finding.expiry = life < 0 || finding.loadTime + life < 0 ? Long.MAX_VALUE : finding.loadTime + life;
        findings.put(key, finding);
    }
}
