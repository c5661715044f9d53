// release: 25
// no-stress: it visits many code points
// no-rom: an image's patterns lack Unicode's larger tables
import static probe.Probe.show;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** With {@code -Dstride=1} it covers every code point. */
public class CharacterProperties {
    static final int STRIDE = Integer.getInteger("stride", 61);

    static void digest(String name, IntUnaryOperator property) {
        int digest = 0;
        for (int c = 0; c <= Character.MAX_CODE_POINT; c += c < 0x400 ? 1 : STRIDE) {
            digest = digest * 31 + property.applyAsInt(c);
        }
        System.out.println(name + " " + digest);
    }

    static int bit(boolean isSet, int place) {
        return isSet ? 1 << place : 0;
    }

    static List<String> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(MatchResult::group).toList();
    }

    public static void main(String[] args) {
        digest("direction", Character::getDirectionality);
        digest("script", c -> UnicodeScript.of(c).ordinal());
        digest("name", c -> Character.getType(c) == Character.PRIVATE_USE ? 0
                : String.valueOf(Character.getName(c)).hashCode());
        digest("shape", c -> bit(Character.isMirrored(c), 0) | bit(Character.isIdeographic(c), 1));
        digest("identifier", c -> bit(Character.isUnicodeIdentifierStart(c), 0)
                | bit(Character.isUnicodeIdentifierPart(c), 1));
        digest("emoji", c -> bit(Character.isEmoji(c), 0) | bit(Character.isEmojiPresentation(c), 1)
                | bit(Character.isEmojiModifier(c), 2) | bit(Character.isEmojiModifierBase(c), 3)
                | bit(Character.isEmojiComponent(c), 4) | bit(Character.isExtendedPictographic(c), 5));
        for (String name : List.of(" ox ", "LINE FEED (LF)", "hangul syllables ac01", "PRIVATE USE AREA E000",
                "BASIC LATIN 41", "")) {
            show(name, () -> Character.codePointOf(name));
        }
        for (String name : List.of("latn", "Old_Italic", "SignWriting", "Zyyy", "Zzzz", "Elvish")) {
            show(name, () -> UnicodeScript.forName(name));
        }
        show("no code point", () -> Character.getName(-1));
        String text = "a,\u03b1\u0b85\u6f22(\ud83d\ude00";
        for (String regex : List.of("\\p{IsGreek}", "\\p{sc=Han}", "\\P{script=Latn}", "\\p{InTamil}",
                "\\p{blk=Basic Latin}",
                "\\p{IsEmoji}", "\\p{IsIdeographic}", "\\p{javaMirrored}", "[\\N{COMMA}a]", "\\N{NO SUCH}", "\\N{COMMA",
                "\\N",
                "\\p{IsElvish}", "\\p{InMordor}", "\\p{sc=Elvish}", "\\p{a=b}", "[\\X]", "\\b{g")) {
            show(regex, () -> all(regex, text));
        }
        run("equivalence", 600, () -> {
            String regex = oneOf("\u00e5", "a\u030a", "\u1ead", "a\u0302\u0323b", "[\u00e5b]", "[^a]", "\\p{Ll}b",
                    "\uac01", "b\u00e5+");
            String input = joined(2, "\u00e5", "a\u030a", "a\u0323\u0302", "\u00e2\u0323", "\u1ead", "a", "b",
                    "\u1100\u1161\u11a8");
            return regex + " " + input + " " + Pattern.compile(regex, Pattern.CANON_EQ).matcher(input).matches();
        });
        show("boundaries", () -> "e\u0301\r\n\ud83c\udde9\ud83c\uddea\ud83c\udde9x".split("\\b{g}"));
        run("clusters", 1500, () -> all("\\X", joined(7, "a", "\r", "\n", "\u0301", "\u200d", "\u200c",
                "\ud83d\udc69", "\ud83c\udffd", "\ud83c\udde9", "\u1100", "\u1161", "\u11a8", "\uac00", "\u0915",
                "\u094d",
                "\u093f", "\u0600")));
    }
}
