package java.kvm;

/** What the classes of CLDC need of the default locale. They do without {@code Locale}, which firmware leaves out. */
public final class DefaultLocale {
    /** Null until it is needed. */
    private static String language;

    private DefaultLocale() {}

    public static String language() {
        return language != null ? language : (language = setting("user.language", "en"));
    }

    public static void setLanguage(String value) {
        language = value;
    }

    /** A property as it was when the program started, since setting one later does not change the locale. */
    public static String setting(String key, String fallback) {
        String value = initialProperty(key);
        return value == null ? fallback : value;
    }

    /** The same for the locale of formats, and empty if it is not set. */
    public static String formatSetting(String key) {
        return setting(key.concat(".format"), setting(key, ""));
    }

    private static native String initialProperty(String key);
}
