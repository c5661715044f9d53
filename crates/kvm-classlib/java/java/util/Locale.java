package java.util;

import java.io.Serializable;
import java.kvm.DefaultLocale;
import java.kvm.Weeks;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The name of a language and region. What it means for numbers and dates is in {@link java.kvm.LocaleData}. */
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = constant("", "");
    public static final Locale ENGLISH = constant("en", "");
    public static final Locale FRENCH = constant("fr", "");
    public static final Locale GERMAN = constant("de", "");
    public static final Locale ITALIAN = constant("it", "");
    public static final Locale JAPANESE = constant("ja", "");
    public static final Locale KOREAN = constant("ko", "");
    public static final Locale CHINESE = constant("zh", "");
    public static final Locale SIMPLIFIED_CHINESE = constant("zh", "CN");
    public static final Locale TRADITIONAL_CHINESE = constant("zh", "TW");
    public static final Locale FRANCE = constant("fr", "FR");
    public static final Locale GERMANY = constant("de", "DE");
    public static final Locale ITALY = constant("it", "IT");
    public static final Locale JAPAN = constant("ja", "JP");
    public static final Locale KOREA = constant("ko", "KR");
    public static final Locale UK = constant("en", "GB");
    public static final Locale US = constant("en", "US");
    public static final Locale CANADA = constant("en", "CA");
    public static final Locale CANADA_FRENCH = constant("fr", "CA");
    public static final Locale CHINA = SIMPLIFIED_CHINESE;
    public static final Locale PRC = SIMPLIFIED_CHINESE;
    public static final Locale TAIWAN = TRADITIONAL_CHINESE;

    public static final char PRIVATE_USE_EXTENSION = 'x';
    public static final char UNICODE_LOCALE_EXTENSION = 'u';

    public enum Category { DISPLAY, FORMAT }

    // Each is null until it is needed.
    private static Locale general;
    private static Locale forDisplay;
    private static Locale forFormats;

    private final String language;
    private final String script;
    private final String country;
    private final String variant;
    /** As in a language tag, and in the order that {@link LocaleExtensions} gives them. */
    final String extensions;
    /** Null until it is needed. */
    private transient NumberSymbols numberSymbols;

    private Locale(String language, String script, String country, String variant, String extensions) {
        this.language = language;
        this.script = script;
        this.country = country;
        this.variant = variant;
        this.extensions = extensions;
    }

    private Locale(Locale other) {
        this(other.language, other.script, other.country, other.variant, other.extensions);
    }

    public Locale(String language) {
        this(language, "", "");
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public Locale(String language, String country, String variant) {
        this(of(language, country, variant));
    }

    private static Locale constant(String language, String country) {
        return new Locale(language, "", country, "", "");
    }

    public static Locale of(String language) {
        return of(language, "", "");
    }

    public static Locale of(String language, String country) {
        return of(language, country, "");
    }

    public static Locale of(String language, String country, String variant) {
        return normalised(language, "", country, Objects.requireNonNull(variant), "");
    }

    static Locale normalised(String language, String script, String country, String variant, String extensions) {
        language = Subtags.lower(language);
        language = language.equals("iw") ? "he" : language.equals("ji") ? "yi" : language.equals("in") ? "id" : language;
        country = Subtags.upper(country);
        // Two variants are older names for extensions.
        if (extensions.isEmpty() && script.isEmpty() && variant.equals(country)) {
            extensions = language.equals("ja") && country.equals("JP") ? "u-ca-japanese"
                    : language.equals("th") && country.equals("TH") ? "u-nu-thai" : "";
        }
        return new Locale(language, Subtags.title(script), country, variant, extensions);
    }

    public static Locale forLanguageTag(String text) {
        LanguageTag tag = new LanguageTag(text);
        String extensions = tag.extensions.isEmpty() ? "" : new LocaleExtensions(tag.extensions).toString();
        return normalised(tag.language, tag.script, tag.region, tag.variant, extensions);
    }

    public String toLanguageTag() {
        return LanguageTag.of(this);
    }

    public static Locale getDefault() {
        return general != null ? general : (general = fromProperties(""));
    }

    public static Locale getDefault(Category category) {
        if (Objects.requireNonNull(category) == Category.FORMAT) {
            return forFormats();
        }
        return forDisplay != null ? forDisplay : (forDisplay = fromProperties(".display"));
    }

    /** Does without {@link Category}, so that a program that only formats need not have it. */
    static Locale forFormats() {
        return forFormats != null ? forFormats : (forFormats = fromProperties(".format"));
    }

    private static Locale fromProperties(String category) {
        return normalised(setting("user.language", category), setting("user.script", category),
                setting("user.country", category), setting("user.variant", category), "");
    }

    private static String setting(String key, String category) {
        String value = DefaultLocale.setting(key.concat(category), null);
        return value != null ? value : DefaultLocale.setting(key, "");
    }

    public static synchronized void setDefault(Locale locale) {
        setDefault(Category.DISPLAY, locale);
        setDefault(Category.FORMAT, locale);
        general = locale;
        DefaultLocale.setLanguage(locale.language);
    }

    public static synchronized void setDefault(Category category, Locale locale) {
        Objects.requireNonNull(category, "Category cannot be NULL");
        Objects.requireNonNull(locale, "Can't set default locale to NULL");
        if (category == Category.FORMAT) {
            forFormats = locale;
            Weeks.setDefault(locale);
            Calendar.defaultType = Calendar.typeOf(locale);
        } else {
            forDisplay = locale;
        }
    }

    public String getLanguage() {
        return language;
    }

    public String getScript() {
        return script;
    }

    public String getCountry() {
        return country;
    }

    public String getVariant() {
        return variant;
    }

    NumberSymbols numberSymbols() {
        return numberSymbols != null ? numberSymbols : (numberSymbols = new NumberSymbols(this));
    }

    /** Whether this is the older name of nn_NO. */
    boolean isNynorsk() {
        return language.equals("no") && country.equals("NO") && variant.equals("NY");
    }

    public boolean hasExtensions() {
        return !extensions.isEmpty();
    }

    public Locale stripExtensions() {
        return hasExtensions() ? new Locale(language, script, country, variant, "") : this;
    }

    public String getExtension(char key) {
        if (!Subtags.isAlphanumeric(String.valueOf(key), 1, 1)) {
            throw new IllegalArgumentException("Ill-formed extension key: " + key);
        }
        return hasExtensions() ? new LocaleExtensions(extensions).get(Character.toLowerCase(key)) : null;
    }

    public Set<Character> getExtensionKeys() {
        return Collections.unmodifiableSet(new LocaleExtensions(extensions).keys());
    }

    public Set<String> getUnicodeLocaleAttributes() {
        return Collections.unmodifiableSet(new LocaleExtensions(extensions).attributes);
    }

    public Set<String> getUnicodeLocaleKeys() {
        return Collections.unmodifiableSet(new LocaleExtensions(extensions).keywords.keySet());
    }

    /** Searches the text, so that a program that only formats need not have {@link LocaleExtensions}. */
    public String getUnicodeLocaleType(String key) {
        if (!Subtags.isAlphanumeric(key, 2, 2)) {
            throw new IllegalArgumentException("Ill-formed Unicode locale key: " + key);
        }
        String type = null;
        char extension = 0;
        for (int start = 0, end; start < extensions.length() && extension != PRIVATE_USE_EXTENSION; start = end + 1) {
            end = extensions.indexOf('-', start);
            end = end < 0 ? extensions.length() : end;
            String subtag = extensions.substring(start, end);
            if (type != null && subtag.length() <= 2) {
                break;
            } else if (type != null) {
                type = type.isEmpty() ? subtag : type + '-' + subtag;
            } else if (subtag.length() == 1) {
                extension = subtag.charAt(0);
            } else if (extension == UNICODE_LOCALE_EXTENSION && subtag.equals(Subtags.lower(key))) {
                type = "";
            }
        }
        return type;
    }

    @Override
    public Object clone() {
        return new Locale(this);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Locale)) {
            return false;
        }
        Locale that = (Locale) other;
        return language.equals(that.language) && script.equals(that.script) && country.equals(that.country)
                && variant.equals(that.variant) && extensions.equals(that.extensions);
    }

    /** The same as HotSpot's, so that a hash table of locales has the same order. */
    @Override
    public int hashCode() {
        return Subtags.lower(language + script + country).concat(variant).hashCode() ^ extensions.hashCode();
    }

    @Override
    public String toString() {
        String tail = script.isEmpty() || extensions.isEmpty() ? script.concat(extensions) : script + '_' + extensions;
        if (language.isEmpty() && country.isEmpty() || variant.isEmpty() && tail.isEmpty()) {
            return country.isEmpty() ? language : language + '_' + country;
        }
        return language + '_' + country + (variant.isEmpty() ? "" : '_' + variant) + (tail.isEmpty() ? "" : "_#" + tail);
    }

    public String getDisplayLanguage() {
        return getDisplayLanguage(getDefault(Category.DISPLAY));
    }

    public String getDisplayLanguage(Locale reader) {
        return LocaleNames.of(language, reader);
    }

    public String getDisplayScript() {
        return getDisplayScript(getDefault(Category.DISPLAY));
    }

    public String getDisplayScript(Locale reader) {
        return LocaleNames.of(script, reader);
    }

    public String getDisplayCountry() {
        return getDisplayCountry(getDefault(Category.DISPLAY));
    }

    public String getDisplayCountry(Locale reader) {
        return LocaleNames.of(country, reader);
    }

    public String getDisplayVariant() {
        return getDisplayVariant(getDefault(Category.DISPLAY));
    }

    public String getDisplayVariant(Locale reader) {
        return LocaleNames.ofVariant(variant, reader);
    }

    public String getDisplayName() {
        return getDisplayName(getDefault(Category.DISPLAY));
    }

    public String getDisplayName(Locale reader) {
        return LocaleNames.ofWhole(this, reader);
    }

    public static Stream<Locale> availableLocales() {
        return LocaleNames.pairs("available").map(Locale::forLanguageTag);
    }

    public static Locale[] getAvailableLocales() {
        return availableLocales().toArray(Locale[]::new);
    }

    public static String[] getISOLanguages() {
        return LocaleNames.shortCodes("isoLanguages");
    }

    public static String[] getISOCountries() {
        return LocaleNames.shortCodes("isoCountries");
    }

    public static Set<String> getISOCountries(IsoCountryCode kind) {
        Stream<String> codes = Objects.requireNonNull(kind) == IsoCountryCode.PART3
                ? LocaleNames.pairs("formerCountries")
                : LocaleNames.pairs("isoCountries").map(pair -> kind == IsoCountryCode.PART1_ALPHA2
                        ? pair.substring(0, 2) : pair.substring(2));
        return Set.of(codes.toArray(String[]::new));
    }

    public String getISO3Language() throws MissingResourceException {
        return language.length() == 3 ? language : LocaleNames.longCode("isoLanguages", language, this);
    }

    public String getISO3Country() throws MissingResourceException {
        return LocaleNames.longCode("isoCountries", country, this);
    }

    public static String caseFoldLanguageTag(String tag) {
        return LocaleNames.foldCase(tag);
    }

    public static List<Locale> filter(List<LanguageRange> ranges, Collection<Locale> locales) {
        return filter(ranges, locales, FilteringMode.AUTOSELECT_FILTERING);
    }

    public static List<Locale> filter(List<LanguageRange> ranges, Collection<Locale> locales, FilteringMode mode) {
        return filterTags(ranges, LanguageRanges.tagsOf(locales),
                mode).stream().map(Locale::forLanguageTag).collect(Collectors.toList());
    }

    public static List<String> filterTags(List<LanguageRange> ranges, Collection<String> tags) {
        return filterTags(ranges, tags, FilteringMode.AUTOSELECT_FILTERING);
    }

    public static List<String> filterTags(List<LanguageRange> ranges, Collection<String> tags, FilteringMode mode) {
        return LanguageRanges.filter(ranges, Objects.requireNonNull(tags), mode);
    }

    public static Locale lookup(List<LanguageRange> ranges, Collection<Locale> locales) {
        String tag = lookupTag(ranges, LanguageRanges.tagsOf(locales));
        return tag == null ? null : forLanguageTag(tag);
    }

    public static String lookupTag(List<LanguageRange> ranges, Collection<String> tags) {
        return LanguageRanges.lookup(ranges, Objects.requireNonNull(tags));
    }

    public enum IsoCountryCode { PART1_ALPHA2, PART1_ALPHA3, PART3 }

    public enum FilteringMode {
        AUTOSELECT_FILTERING, EXTENDED_FILTERING, IGNORE_EXTENDED_RANGES, MAP_EXTENDED_RANGES, REJECT_EXTENDED_RANGES
    }

    /** Some languages that a user wants, and how much. */
    public static final class LanguageRange {
        public static final double MAX_WEIGHT = 1;
        public static final double MIN_WEIGHT = 0;

        private final String range;
        private final double weight;

        public LanguageRange(String range) {
            this(range, MAX_WEIGHT);
        }

        public LanguageRange(String range, double weight) {
            this.range = Subtags.lower(range);
            this.weight = weight;
            if (!(weight >= MIN_WEIGHT && weight <= MAX_WEIGHT)) {
                throw new IllegalArgumentException("weight=" + weight);
            }
            if (!LanguageRanges.isWellFormed(this.range)) {
                throw new IllegalArgumentException("range=" + this.range);
            }
        }

        public static List<LanguageRange> parse(String ranges) {
            return LanguageRanges.parse(ranges);
        }

        public static List<LanguageRange> parse(String ranges, Map<String, List<String>> equivalents) {
            return mapEquivalents(parse(ranges), equivalents);
        }

        public static List<LanguageRange> mapEquivalents(List<LanguageRange> ranges, Map<String,
                List<String>> equivalents) {
            return LanguageRanges.map(ranges, equivalents);
        }

        public String getRange() {
            return range;
        }

        public double getWeight() {
            return weight;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof LanguageRange && range.equals(((LanguageRange) other).range)
                    && weight == ((LanguageRange) other).weight;
        }

        @Override
        public int hashCode() {
            return range.hashCode() * 37 + Double.hashCode(weight + 0.0);
        }

        @Override
        public String toString() {
            return weight == MAX_WEIGHT ? range : range + ";q=" + weight;
        }
    }

    /** Makes a locale from parts, which unlike those of the constructors must be well formed. */
    public static final class Builder {
        private String language = "";
        private String script = "";
        private String region = "";
        private String variant = "";
        private LocaleExtensions extensions = new LocaleExtensions("");

        public Builder() {}

        public Builder setLocale(Locale locale) {
            boolean isOlderName = locale.isNynorsk() || locale.variant.equals(locale.country)
                    && of(locale.language, locale.country, locale.variant).hasExtensions();
            Builder checked = new Builder().setLanguage(locale.isNynorsk() ? "nn" : locale.language);
            checked.setScript(locale.script).setRegion(locale.country).setVariant(isOlderName ? "" : locale.variant);
            return set(checked.language, checked.script, checked.region, checked.variant, locale.extensions);
        }

        public Builder setLanguageTag(String text) {
            if (text == null || text.isEmpty()) {
                return clear();
            }
            LanguageTag tag = new LanguageTag(text);
            if (tag.fault != null) {
                throw new IllformedLocaleException(tag.fault, tag.faultIndex());
            }
            return set(tag.language, tag.script, tag.region, tag.variant, tag.extensions);
        }

        private Builder set(String language, String script, String region, String variant, String extensions) {
            this.language = language;
            this.script = script;
            this.region = region;
            this.variant = variant;
            this.extensions = new LocaleExtensions(extensions);
            return this;
        }

        private static String orEmpty(String text) {
            return text == null ? "" : text;
        }

        private static String checked(String text, boolean isWellFormed, String part) {
            if (!isWellFormed) {
                throw new IllformedLocaleException("Ill-formed " + part + ": " + text, 0);
            }
            return text;
        }

        /** Gives the subtags with hyphens between them. */
        private static String checkedList(String text, int shortest, String part) {
            String list = text.replace('_', '-');
            int index = 0;
            for (String subtag : list.isEmpty() ? new String[0] : list.split("-", -1)) {
                if (!(part.equals("variant") ? Subtags.isVariant(subtag) : Subtags.isAlphanumeric(subtag, shortest, 8))) {
                    throw new IllformedLocaleException("Ill-formed " + part + ": " + text, index);
                }
                index += subtag.length() + 1;
            }
            return list;
        }

        public Builder setLanguage(String text) {
            language = orEmpty(text).isEmpty() ? "" : checked(text, Subtags.isLanguage(text), "language");
            return this;
        }

        public Builder setScript(String text) {
            script = orEmpty(text).isEmpty() ? "" : checked(text, Subtags.isScript(text), "script");
            return this;
        }

        public Builder setRegion(String text) {
            region = orEmpty(text).isEmpty() ? "" : checked(text, Subtags.isRegion(text), "region");
            return this;
        }

        public Builder setVariant(String text) {
            variant = checkedList(orEmpty(text), 4, "variant").replace('-', '_');
            return this;
        }

        public Builder setExtension(char key, String value) {
            String name = String.valueOf(key);
            char letter = Subtags.lower(checked(name, Subtags.isLetters(name, 1, 1), "extension key")).charAt(0);
            extensions.set(letter, checkedList(orEmpty(value), letter == PRIVATE_USE_EXTENSION ? 1 : 2, "extension value"));
            return this;
        }

        public Builder setUnicodeLocaleKeyword(String key, String type) {
            String name = Subtags.lower(checked(key, Subtags.isAlphanumeric(key, 2, 2), "Unicode locale keyword key"));
            if (type == null) {
                extensions.keywords.remove(name);
            } else {
                extensions.keywords.put(name, Subtags.lower(checkedList(type, 3, "Unicode locale keyword type")));
            }
            return this;
        }

        private static String attribute(String text) {
            return Subtags.lower(checked(text, Subtags.isAlphanumeric(text, 3, 8), "Unicode locale attribute"));
        }

        public Builder addUnicodeLocaleAttribute(String text) {
            extensions.attributes.add(attribute(text));
            return this;
        }

        public Builder removeUnicodeLocaleAttribute(String text) {
            extensions.attributes.remove(attribute(text));
            return this;
        }

        public Builder clear() {
            return set("", "", "", "", "");
        }

        public Builder clearExtensions() {
            extensions = new LocaleExtensions("");
            return this;
        }

        public Locale build() {
            return normalised(language, script, region, variant, extensions.toString());
        }
    }
}
