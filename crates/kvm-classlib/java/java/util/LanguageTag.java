package java.util;

/** Reads and writes the tags of BCP 47, such as {@code sr-Latn-RS}. */
final class LanguageTag {
    /** The tags that are older than the syntax, each with what it now means. */
    private static final String LEGACY = " art-lojban=jbo cel-gaulish=xtg-x-cel-gaulish en-gb-oed=en-GB-x-oed i-ami=ami"
            + " i-bnn=bnn i-default=en-x-i-default i-enochian=und-x-i-enochian i-hak=hak i-klingon=tlh i-lux=lb"
            + " i-mingo=see-x-i-mingo i-navajo=nv i-pwn=pwn i-tao=tao i-tay=tay i-tsu=tsu no-bok=nb no-nyn=nn"
            + " sgn-be-fr=sfb sgn-be-nl=vgt sgn-ch-de=sgg zh-guoyu=cmn zh-hakka=hak zh-min=nan-x-zh-min"
            + " zh-min-nan=nan zh-xiang=hsn ";
    /** Within the private extension, it comes before variants that a tag could not otherwise hold. */
    private static final String VARIANT_MARK = "lvariant";

    private final List<String> subtags;
    private int next;

    String language = "";
    String script = "";
    String region = "";
    String variant = "";
    String extensions = "";
    /** Null, or why the rest of the tag was left out. */
    String fault;

    LanguageTag(String tag) {
        int legacy = tag.indexOf(' ') < 0 ? LEGACY.indexOf(" " + Subtags.lower(tag) + "=") : -1;
        String modern = legacy < 0 ? tag : LEGACY.substring(legacy + tag.length() + 2, LEGACY.indexOf(' ', legacy + 1));
        subtags = Arrays.asList(modern.split("-", -1));
        int extensionsStart = 0;
        if (Subtags.isLanguage(peek())) {
            readNames();
            extensionsStart = next;
            while (Subtags.isLetters(peek(), 1, 1) && !peek().equalsIgnoreCase("x") && passExtension(2, "extension")) {
                continue;
            }
        }
        int privateStart = next;
        if (fault == null && peek().equalsIgnoreCase("x")) {
            passExtension(1, "privateuse");
        }
        extensions = String.join("-", subtags.subList(extensionsStart, takePrivateVariants(privateStart)));
        if (fault == null && next < subtags.size()) {
            fault = peek().isEmpty() ? "Empty subtag" : "Invalid subtag: " + peek();
        }
    }

    /** Where in the tag the fault is. */
    int faultIndex() {
        return next == 0 ? 0 : String.join("-", subtags.subList(0, next)).length() + 1;
    }

    private String peek() {
        return next < subtags.size() ? subtags.get(next) : "";
    }

    private String take() {
        return subtags.get(next++);
    }

    private void readNames() {
        language = take();
        // The first extended language, as in zh-yue, stands for the whole.
        for (int count = 0; count < 3 && Subtags.isLetters(peek(), 3, 3); count++) {
            String extended = take();
            language = count == 0 ? extended : language;
        }
        language = language.equals("und") ? "" : language;
        script = Subtags.isScript(peek()) ? take() : "";
        region = Subtags.isRegion(peek()) ? take() : "";
        int start = next;
        while (Subtags.isVariant(peek())) {
            next++;
        }
        variant = String.join("_", subtags.subList(start, next));
    }

    private boolean passExtension(int shortest, String kind) {
        int start = next++;
        while (Subtags.isAlphanumeric(peek(), shortest, 8)) {
            next++;
        }
        if (next == start + 1) {
            next = start;
            fault = "Incomplete " + kind + (shortest == 1 ? "" : " '" + peek() + "'");
        }
        return fault == null;
    }

    /** Gives where the extensions end without them. */
    private int takePrivateVariants(int privateStart) {
        for (int mark = privateStart + 1; mark < next - 1; mark++) {
            if (subtags.get(mark).equalsIgnoreCase(VARIANT_MARK)) {
                variant += (variant.isEmpty() ? "" : "_") + String.join("_", subtags.subList(mark + 1, next));
                return mark == privateStart + 1 ? privateStart : mark;
            }
        }
        return next;
    }

    /** Leaves out the parts that are not well formed. */
    static String of(Locale locale) {
        boolean isNynorsk = locale.isNynorsk();
        String language = isNynorsk ? "nn" : Subtags.isLanguage(locale.getLanguage()) ? locale.getLanguage() : "";
        StringBuilder rest = new StringBuilder();
        if (Subtags.isScript(locale.getScript())) {
            rest.append('-').append(locale.getScript());
        }
        if (Subtags.isRegion(locale.getCountry())) {
            rest.append('-').append(locale.getCountry());
        }
        String[] variants = isNynorsk ? new String[0] : locale.getVariant().split("_");
        int next = 0;
        while (next < variants.length && Subtags.isVariant(variants[next])) {
            rest.append('-').append(variants[next++]);
        }
        if (locale.hasExtensions()) {
            rest.append('-').append(locale.extensions);
        }
        String mark = (locale.getExtension(Locale.PRIVATE_USE_EXTENSION) == null ? "-x-" : "-") + VARIANT_MARK;
        for (; next < variants.length && Subtags.isAlphanumeric(variants[next], 1, 8); mark = "") {
            rest.append(mark).append('-').append(variants[next++]);
        }
        if (language.isEmpty() && rest.indexOf("-x-") == 0) {
            return rest.substring(1);
        }
        return (language.isEmpty() ? "und" : language) + rest;
    }
}
