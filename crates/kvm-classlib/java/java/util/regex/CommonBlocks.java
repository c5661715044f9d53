package java.util.regex;

import java.util.Locale;
import java.util.function.IntPredicate;

/** What a shaken image has in place of {@link Rarities}, whose tables would more than double its size. */
class CommonBlocks {
    /** Some of Unicode's blocks. Each name is followed by the block's first and last character. */
    private static final String BLOCKS = " BASICLATIN=\0\177 LATIN1SUPPLEMENT=\200\377 LATINEXTENDEDA=\u0100\u017F"
            + " LATINEXTENDEDB=\u0180\u024F COMBININGDIACRITICALMARKS=\u0300\u036F GREEK=\u0370\u03FF"
            + " CYRILLIC=\u0400\u04FF HEBREW=\u0590\u05FF ARABIC=\u0600\u06FF DEVANAGARI=\u0900\u097F"
            + " THAI=\u0E00\u0E7F GENERALPUNCTUATION=\u2000\u206F HIRAGANA=\u3040\u309F KATAKANA=\u30A0\u30FF"
            + " CJKUNIFIEDIDEOGRAPHS=\u4E00\u9FFF HANGULSYLLABLES=\uAC00\uD7AF";

    static IntPredicate block(String name) {
        String key = " " + name.toUpperCase(Locale.ROOT).replace(" ", "").replace("_", "").replace("-", "") + "=";
        int at = BLOCKS.indexOf(key);
        return at < 0 ? lacks("the block " + name)
                : NamedClasses.ranges(BLOCKS.substring(at + key.length(), at + key.length() + 2));
    }


    static IntPredicate script(String name) {
        return lacks("the script or property " + name);
    }

    static IntPredicate property(String name) {
        return null;
    }

    static IntPredicate test(String name) {
        return lacks("the property java" + name);
    }

    static int named(String name) {
        return CommonBlocks.<Integer>lacks("the names of characters");
    }

    static Node cluster() {
        return lacks("grapheme clusters");
    }

    static Node clusterBoundary() {
        return cluster();
    }

    static boolean isClusterBoundary(Engine engine, int at) {
        return cluster() != null;
    }

    static boolean mayJoin(int c) {
        return false;
    }

    static Node equivalent(String literal, int flags) {
        return lacks("canonical equivalence");
    }

    static Node composed(IntPredicate members) {
        return equivalent(null, 0);
    }

    private static <T> T lacks(String what) {
        throw new PatternSyntaxException("Patterns in a ROM image lack " + what, "", -1);
    }
}
