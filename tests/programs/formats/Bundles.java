// no-rom: it finds classes and resources by names that it builds
// no-stress: too many allocations
import static probe.Probe.show;
import static probe.Probe.showKind;
import static probe.Trials.*;

import java.io.*;
import java.util.*;
import java.util.ResourceBundle.Control;
import probe.Trials;

/** Looks for resource bundles, in files and classes, with the usual rules and with a program's own. */
public class Bundles {
    public static class Sizes extends ListResourceBundle {
        protected Object[][] getContents() {
            return new Object[][] {{"paper", "letter"}, {"margins", new String[] {"1", "2"}}, {"dpi", 300}};
        }
    }

    static class Sizes_fr extends ListResourceBundle {
        public Sizes_fr() {}

        protected Object[][] getContents() {
            return new Object[][] {{"paper", "A4"}};
        }
    }

    static class Closed extends Sizes {}

    /** Makes a bundle for each locale with no country, and logs what it is asked. */
    static class Timed extends Control {
        final StringBuilder log = new StringBuilder();
        long life;
        boolean isStale;

        public List<String> getFormats(String baseName) {
            return List.of("made");
        }

        public ResourceBundle newBundle(String baseName, Locale locale, String format, ClassLoader loader, boolean reload)
                throws IOException {
            log.append(reload ? " reload " : " load ").append(toBundleName(baseName, locale));
            return locale.getCountry().isEmpty() ? new PropertyResourceBundle(new StringReader("in=" + locale)) : null;
        }

        public long getTimeToLive(String baseName, Locale locale) {
            return life;
        }

        public boolean needsReload(String name, Locale locale, String format, ClassLoader loader, ResourceBundle old, long time) {
            return isStale;
        }
    }

    static String describe(ResourceBundle bundle) {
        StringBuilder text = new StringBuilder(bundle.getBaseBundleName() + " '" + bundle.getLocale() + "' " + bundle.keySet());
        for (String key : Collections.list(bundle.getKeys())) {
            text.append(' ').append(key).append(Arrays.deepToString(new Object[] {bundle.getObject(key)}));
        }
        return text.toString();
    }

    static String missing(String baseName) {
        try {
            return describe(ResourceBundle.getBundle(baseName, Locale.UK));
        } catch (MissingResourceException missing) {
            return missing.getMessage() + " / " + missing.getClassName() + " / " + missing.getCause();
        }
    }

    static void expiry(String name, long life, boolean isStale) {
        Timed control = new Timed();
        control.life = life;
        control.isStale = isStale;
        show(name, () -> {
            ResourceBundle first = ResourceBundle.getBundle(name, Locale.ROOT, control);
            Thread.sleep(2);
            return (first == ResourceBundle.getBundle(name, Locale.ROOT, control)) + "" + control.log;
        });
    }

    public static void main(String[] args) {
        Control usual = Control.getControl(Control.FORMAT_DEFAULT);
        Trials.run("candidates", Integer.getInteger("count", 200), true, () -> {
            String language = oneOf("", "en", "zh", "zh", "no", "nb", "nn", "he");
            String country = oneOf("", "", "NO", "TW", "CN", "SG", "US");
            Locale locale = below(2) == 0 ? new Locale.Builder().setLanguage(language).setRegion(country)
                    .setScript(oneOf("", "Hans", "Hant", "Latn")).setVariant(oneOf("", "", "posix_win32")).build()
                    : Locale.forLanguageTag((language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country)
                            + oneOf("", "-x-lvariant-NY", "-u-ca-gregory"));
            return locale + " " + usual.getCandidateLocales("", locale).stream().map(each -> usual.toBundleName("", each)).toList();
        });
        for (String tag : List.of("de-CH", "de-AT", "id", "fr-CA", "und")) {
            show(tag, () -> describe(ResourceBundle.getBundle("bundles.Words", Locale.forLanguageTag(tag))));
        }
        ResourceBundle sizes = ResourceBundle.getBundle("Bundles$Sizes", Locale.FRANCE);
        show("classes", () -> describe(sizes) + sizes.getStringArray("margins").length + sizes.containsKey("dpi"));
        show("no key", () -> sizes.getString("weight"));
        showKind("no string", () -> sizes.getString("dpi"));
        show("cached", () -> sizes == ResourceBundle.getBundle("Bundles$Sizes", Locale.FRENCH));
        ResourceBundle.clearCache();
        show("cleared", () -> sizes == ResourceBundle.getBundle("Bundles$Sizes", Locale.FRENCH));
        for (String name : List.of("Absent", "Bundles", "Bundles$Closed", "bundles.Broken")) {
            show(name, () -> missing(name));
        }
        Locale.setDefault(Locale.GERMANY);
        show("fallback", () -> describe(ResourceBundle.getBundle("bundles/Words", Locale.ITALY)));
        show("no fallback", () -> describe(
                ResourceBundle.getBundle("bundles/Words", Locale.ITALY, Control.getNoFallbackControl(Control.FORMAT_PROPERTIES))));
        show("other loader", () -> ResourceBundle.getBundle("bundles.Words", Locale.ROOT, new ClassLoader(null) {}));
        show("own format", () -> describe(ResourceBundle.getBundle("Own", Locale.CANADA_FRENCH, new Timed())));
        expiry("kept", Control.TTL_NO_EXPIRATION_CONTROL, true);
        expiry("uncached", Control.TTL_DONT_CACHE, false);
        expiry("fresh", 0, false);
        expiry("stale", 0, true);
        expiry("invalid", -3, true);
        showKind("no such formats", () -> Control.getControl(List.of("xml")));
    }
}
