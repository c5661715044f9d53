// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyDouble;
import static probe.Trials.anyFloat;
import static probe.Trials.anyInt;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.util.Date;
import java.util.Formattable;

/** Seeded random format strings, well-formed and not, with arguments of every kind. */
public class RandomFormats {
    static final int COUNT = Integer.getInteger("count", 1000);
    static final Formattable OWN = (out, flags, width, precision) -> out.format("<%d %d %d>", flags, width, precision);

    static String format(String flags, boolean hasPrecision, String conversions, Object argument) {
        StringBuilder format = new StringBuilder("%");
        for (char flag : flags.toCharArray()) {
            format.append(below(5) == 0 ? String.valueOf(flag) : "");
        }
        format.append(below(4) == 0 ? "" : 1 + below(24)).append(hasPrecision && below(3) > 0 ? "." + below(20) : "");
        return apply(format + oneOf(conversions.split(" ")), argument);
    }

    static String apply(String format, Object... arguments) {
        try {
            return format + " => " + String.format(format, arguments);
        } catch (IllegalArgumentException e) {
            // After flags, HotSpot names a 't' that starts no conversion as NUL.
            return format + " => " + e.toString().replace('\0', 't');
        }
    }

    static Object whole() {
        return oneOf(anyInt(), anyLong(), (short) anyInt(), (byte) anyInt());
    }

    static Object anything() {
        return oneOf(null, "text", "straße", 'c', 65, 0x1F600, -1, 2L, 1.5, true, false, (byte) 66);
    }

    static String timeConversion() {
        return oneOf("t", "T") + oneOf("H I k l M S L N p z Z s Q B b h A a C Y y j m d e R T r D F c q".split(" "));
    }

    public static void main(String[] args) {
        run("decimal", COUNT, () -> format("-+ 0,(", false, "d", whole()));
        run("radix", COUNT, () -> format("-#0", false, "o x X", whole()));
        run("fixed", COUNT, () -> format("-#+0,(", true, "f", anyDouble()));
        run("scientific", COUNT, () -> format("-# 0(", true, "e E", anyDouble()));
        run("general", COUNT, () -> format("-+0,(", true, "g G", anyDouble()));
        run("hexadecimal", COUNT, () -> format("-#+0", true, "a A", anyDouble()));
        run("float", COUNT, () -> format("-,", true, "f e g a", anyFloat()));
        run("halves", COUNT, () -> apply("%." + below(4) + oneOf("f", "e", "g"), below(20_000) * 5 / 10_000.0));
        run("text", COUNT, () -> format("-", true, "s S b B h H", anything()));
        run("formattable", COUNT, () -> format("-#", true, "s S", OWN));
        run("character", COUNT, () -> format("-", false, "c C", anything()));
        run("time", COUNT, () -> format("-", false, timeConversion(),
                oneOf(RANDOM.nextLong() >> 21, new Date(RANDOM.nextLong() >> 18), null, "x")));
        run("misuse", COUNT, () -> format("-#+ 0,(", below(4) == 0, "s b c d x o f e g a % n tY h", anything()));
        run("indices", COUNT, () -> apply(joined(5, "%s", "%1$s", "%2$s", "%4$s", "%0$s", "%<s", "%%", "%n", "-"), 1,
                2, 3));
        run("syntax", COUNT, () -> apply("%" + joined(4, "-", "0", "1", "$", ".", "<", "s", "d", "t", "%", " ", "D"),
                7));
    }
}
