package javax.lang.model;

/** The versions of the Java language. Libraries ask for the latest to learn whether the platform has modules. */
public enum SourceVersion {
    RELEASE_0, RELEASE_1, RELEASE_2, RELEASE_3, RELEASE_4, RELEASE_5, RELEASE_6, RELEASE_7, RELEASE_8, RELEASE_9,
    RELEASE_10, RELEASE_11, RELEASE_12, RELEASE_13, RELEASE_14, RELEASE_15, RELEASE_16, RELEASE_17, RELEASE_18,
    RELEASE_19, RELEASE_20, RELEASE_21, RELEASE_22, RELEASE_23, RELEASE_24, RELEASE_25;

    private static final String FIRST_KEYWORDS = " abstract boolean break byte case catch char class const continue "
            + "default do double else extends false final finally float for goto if implements import instanceof int "
            + "interface long native new null package private protected public return short static super switch "
            + "synchronized this throw throws transient true try void volatile while ";

    public static SourceVersion latest() {
        return RELEASE_25;
    }

    public static SourceVersion latestSupported() {
        return latest();
    }

    public static SourceVersion valueOf(Runtime.Version version) {
        return valueOf("RELEASE_" + version.feature());
    }

    public Runtime.Version runtimeVersion() {
        return compareTo(RELEASE_6) < 0 ? null : Runtime.Version.parse(Integer.toString(ordinal()));
    }

    public static boolean isIdentifier(CharSequence name) {
        String text = name.toString();
        return !text.isEmpty() && Character.isJavaIdentifierStart(text.codePointAt(0))
                && text.codePoints().allMatch(Character::isJavaIdentifierPart);
    }

    public static boolean isName(CharSequence name) {
        return isName(name, latest());
    }

    public static boolean isName(CharSequence name, SourceVersion version) {
        for (String part : name.toString().split("\\.", -1)) {
            if (!isIdentifier(part) || isKeyword(part, version)) {
                return false;
            }
        }
        return true;
    }

    public static boolean isKeyword(CharSequence word) {
        return isKeyword(word, latest());
    }

    public static boolean isKeyword(CharSequence word, SourceVersion version) {
        String text = word.toString();
        switch (text) {
            case "strictfp": return version.compareTo(RELEASE_2) >= 0;
            case "assert": return version.compareTo(RELEASE_4) >= 0;
            case "enum": return version.compareTo(RELEASE_5) >= 0;
            case "_": return version.compareTo(RELEASE_9) >= 0;
            default: return text.indexOf(' ') < 0 && FIRST_KEYWORDS.contains(' ' + text + ' ');
        }
    }
}
