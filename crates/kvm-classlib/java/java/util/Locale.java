package java.util;

import java.io.Serializable;

/** The name of a language and region. It can change the case of letters; numbers and dates are always in English. */
public final class Locale implements Serializable {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");

    private static Locale preferred = US;

    private final String language;
    private final String country;
    private final String variant;

    public Locale(String language) {
        this(language, "", "");
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public Locale(String language, String country, String variant) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
        this.variant = Objects.requireNonNull(variant);
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale getDefault() {
        return preferred;
    }

    public static void setDefault(Locale locale) {
        preferred = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String getVariant() {
        return variant;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Locale)) {
            return false;
        }
        Locale that = (Locale) other;
        return language.equals(that.language) && country.equals(that.country) && variant.equals(that.variant);
    }

    @Override
    public int hashCode() {
        return (language.hashCode() * 31 * 31 + country.hashCode()) * 31 + variant.hashCode();
    }

    @Override
    public String toString() {
        if (variant.isEmpty() || language.isEmpty() && country.isEmpty()) {
            return country.isEmpty() ? language : language + '_' + country;
        }
        return language + '_' + country + '_' + variant;
    }
}
