package java.kvm.xml.transform;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** What the HTML method of output knows of HTML 4. */
final class Html {
    private static final Set<String> EMPTY =
            set("area base basefont br col frame hr img input isindex link meta param");
    private static final Set<String> BLOCKS = set("address area base basefont blockquote body br caption center col "
            + "colgroup dd dir div dl dt fieldset form frame frameset h1 h2 h3 h4 h5 h6 head hr html isindex legend li "
            + "link menu meta noframes noscript ol p pre style table tbody td tfoot th thead title tr ul");
    private static final Set<String> FLAGS = set("checked compact declare defer disabled ismap multiple nohref "
            + "noresize noshade nowrap readonly selected");
    private static final Set<String> ADDRESSES = set("action archive background cite classid codebase data href "
            + "longdesc profile src usemap");
    private static final String[] LATIN_1 = ("nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy "
            + "reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest "
            + "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
            + "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig "
            + "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml "
            + "eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml")
            .split(" ");

    private Html() {}

    private static Set<String> set(String words) {
        return new HashSet<>(Arrays.asList(words.split(" ")));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    static boolean isEmpty(String element) {
        return EMPTY.contains(lower(element));
    }

    static boolean isBlock(String element) {
        return BLOCKS.contains(lower(element));
    }

    static boolean isRaw(String element) {
        return element.equalsIgnoreCase("script") || element.equalsIgnoreCase("style");
    }

    static boolean keepsSpace(String element) {
        return isRaw(element) || element.equalsIgnoreCase("pre") || element.equalsIgnoreCase("textarea");
    }

    static boolean isFlag(String attribute, String value) {
        return (value.isEmpty() || value.equalsIgnoreCase(attribute)) && FLAGS.contains(lower(attribute));
    }

    static boolean isAddress(String attribute) {
        return ADDRESSES.contains(lower(attribute));
    }

    /** Null if the character has no name. */
    static String entity(int c) {
        return c >= 0xA0 && c <= 0xFF ? '&' + LATIN_1[c - 0xA0] + ';' : null;
    }

    static String inAddress(int c) {
        if (c >= ' ' && c <= '~') {
            return c == '"' ? "%22" : c == '&' ? "&amp;" : null;
        }
        StringBuilder text = new StringBuilder();
        for (byte b : Character.toString(c).getBytes(StandardCharsets.UTF_8)) {
            text.append(String.format("%%%02X", b & 0xFF));
        }
        return text.toString();
    }
}
