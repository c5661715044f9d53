package java.util.regex;

import java.kvm.Graphemes;
import java.kvm.Luxury;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The parts of expressions that need Unicode's larger tables. Those that look a name up give null or -1 if it is
 * unknown.
 */
final class Rarities extends CommonBlocks {
    private Rarities() {}

    @Luxury
    static IntPredicate block(String name) {
        try {
            Character.UnicodeBlock block = Character.UnicodeBlock.forName(name);
            return c -> Character.UnicodeBlock.of(c) == block;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    @Luxury
    static IntPredicate script(String name) {
        try {
            Character.UnicodeScript script = Character.UnicodeScript.forName(name);
            return c -> Character.UnicodeScript.of(c) == script;
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    @Luxury
    static IntPredicate property(String name) {
        switch (name) {
            case "IDEOGRAPHIC": return Character::isIdeographic;
            case "EMOJI": return Character::isEmoji;
            case "EMOJI_PRESENTATION": return Character::isEmojiPresentation;
            case "EMOJI_MODIFIER": return Character::isEmojiModifier;
            case "EMOJI_MODIFIER_BASE": return Character::isEmojiModifierBase;
            case "EMOJI_COMPONENT": return Character::isEmojiComponent;
            case "EXTENDED_PICTOGRAPHIC": return Character::isExtendedPictographic;
            default: return null;
        }
    }

    /** The test of {@link Character} that is named {@code is} and then {@code name}. */
    @Luxury
    static IntPredicate test(String name) {
        switch (name) {
            case "Ideographic": return Character::isIdeographic;
            case "Mirrored": return Character::isMirrored;
            case "UnicodeIdentifierStart": return Character::isUnicodeIdentifierStart;
            case "UnicodeIdentifierPart": return Character::isUnicodeIdentifierPart;
            default: return null;
        }
    }

    @Luxury
    static int named(String name) {
        try {
            return Character.codePointOf(name);
        } catch (IllegalArgumentException unknown) {
            return -1;
        }
    }

    @Luxury
    static Node cluster() {
        return new Node.Stretch() {
            int end(char[] text, int at, int limit) {
                return Graphemes.end(text, at, limit);
            }
        };
    }

    @Luxury
    static Node clusterBoundary() {
        return new Node.Anchor('g', 0);
    }

    /** Clusters are found going forwards, from the last boundary that the engine has seen if that is not too late. */
    @Luxury
    static boolean isClusterBoundary(Engine engine, int at) {
        int start = engine.transparent ? 0 : engine.start;
        int end = engine.transparent ? engine.length : engine.end;
        if (at >= end) {
            return engine.hitEnd = engine.requireEnd = true;
        }
        int boundary = engine.clusterStart >= start && engine.clusterStart <= at ? engine.clusterStart : start;
        for (; boundary < at; boundary = Graphemes.end(engine.text, boundary, end)) {
            engine.clusterStart = boundary;
        }
        return boundary == at;
    }

    /** Marks, and the vowels and finals of Hangul. */
    @Luxury
    static boolean mayJoin(int c) {
        return c >= 0x1160 && c <= 0x11FF || c >= CharSet.ASCII_END && NamedClasses.isIn("MnMcMe", c);
    }

    /** Matches whatever has the same canonical decomposition. */
    @Luxury
    static Node equivalent(String literal, int flags) {
        int[] wanted = decomposed(literal, flags);
        if (wanted.length == 1 && literal.codePointCount(0, literal.length()) == 1) {
            return Node.Single.literal(literal.codePointAt(0), flags);
        }
        return new Node.Stretch() {
            int end(char[] text, int at, int limit) {
                int[] found = {};
                int end = at;
                while (found.length < wanted.length && end < limit) {
                    end += Character.charCount(Character.codePointAt(text, end, limit));
                    found = decomposed(new String(text, at, end - at), flags);
                }
                return Arrays.equals(found, wanted) ? end : -1;
            }
        };
    }

    private static int[] decomposed(String text, int flags) {
        return Normalizer.normalize(text, Normalizer.Form.NFD).codePoints().map(c -> Union.fold(c, flags)).toArray();
    }

    /** Matches the longest start of a cluster that composes to one member. A base counts alone only if it is alone. */
    @Luxury
    static Node composed(IntPredicate members) {
        return new Node.Stretch() {
            /** No character decomposes to more. */
            private static final int LONGEST = 8;

            int end(char[] text, int at, int limit) {
                int first = Character.codePointAt(text, at, limit);
                int afterFirst = at + Character.charCount(first);
                int end = Graphemes.end(text, at, limit - at > LONGEST ? at + LONGEST : limit);
                if (end == afterFirst) {
                    return members.test(first) ? end : -1;
                }
                for (; end > afterFirst; end -= Character.charCount(Character.codePointBefore(text, end))) {
                    String whole = Normalizer.normalize(new String(text, at, end - at), Normalizer.Form.NFC);
                    if (whole.codePointCount(0, whole.length()) == 1 && members.test(whole.codePointAt(0))) {
                        return end;
                    }
                }
                return -1;
            }
        };
    }
}
