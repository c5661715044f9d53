// no-stress: allocates millions of objects
import static probe.Trials.anyInt;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

/** Seeded random operations on strings. */
public class RandomStrings {
    static final int COUNT = 300;

    static String text() {
        return text(8);
    }

    static String text(int limit) {
        return joined(limit, "a", "a", "b", "A", "B", " ", "\n", "\r", ",", "\u00e9", "\u00c9", "\u00df", "\u0130",
                "\u2003", "\ud801\udc00", "\ud801\udc28", "\ud83d", "\ude00");
    }

    static int index() {
        return below(16) == 0 ? anyInt() : below(9) - 1;
    }

    static int codePoint() {
        return oneOf(97, 98, 32, 0xe9, 0xd801, 0x10400, 0x10061, -1, 0x110000);
    }

    static String ascii() {
        return joined(6, "a", "A", "b", "_", "\u00e9", "\u00c9");
    }

    static String charset() {
        return oneOf("UTF-8", "utf8", "ISO-8859-1", "US-ASCII", "UTF-16", "UTF-16BE", "UTF-16LE");
    }

    static byte[] bytes() {
        byte[] bytes = new byte[below(9)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = oneOf(0, 0x41, 0x80, 0x9f, 0xa0, 0xbf, 0xc0, 0xc3, 0xd8, 0xdc, 0xe0, 0xed, 0xf0, 0xf4, 0xfe,
                    0xff).byteValue();
        }
        return bytes;
    }

    public static void main(String[] args) {
        run("charAt", COUNT, true, () -> text().charAt(index()));
        run("codePointAt", COUNT, () -> text().codePointAt(index()));
        run("codePointBefore", COUNT, () -> text().codePointBefore(index()));
        run("codePointCount", COUNT, () -> text().codePointCount(index(), index()));
        run("offsetByCodePoints", COUNT, () -> text().offsetByCodePoints(index(), index() - 3));
        run("substring", COUNT, true, () -> text().substring(index()) + text().substring(index(), index()));
        run("indexOf char", COUNT, () -> text().indexOf(codePoint()) + " " + text().indexOf(codePoint(), index()));
        run("indexOf", COUNT, () -> text().indexOf(text(2)) + " " + text().indexOf(text(2), index()));
        run("lastIndexOf char", COUNT, () -> text().lastIndexOf(codePoint(), index()));
        run("lastIndexOf", COUNT, () -> text().lastIndexOf(text(2)) + " " + text().lastIndexOf(text(2), index()));
        run("startsWith", COUNT, () -> text().startsWith(text(1), index()) + " " + text().endsWith(text(1)));
        run("regionMatches", COUNT, () -> text().regionMatches(below(2) == 0, index(), ascii(), index(), index()));
        run("compareTo", COUNT, () -> text(3).compareTo(text(3)) + " " + text(1).equals(text(1)));
        run("ignoring case", COUNT,
                () -> ascii().compareToIgnoreCase(ascii()) + " " + text(1).equalsIgnoreCase(text(1)));
        run("hashCode", COUNT, () -> text(40).hashCode());
        run("case", COUNT, () -> text().toUpperCase() + text().toLowerCase());
        run("trim", COUNT, () -> text().trim() + '|' + text().strip() + '|' + text(2).isBlank());
        run("replace", COUNT, () -> text().replace('a', ',') + text().replace(text(1), text(2)));
        run("split", COUNT, () -> text().split(oneOf(",", "a", "ab", "\\.", "", " +"), below(4) - 1));
        run("repeat", COUNT, true, () -> text(3).repeat(below(6) - 1));
        run("lines", COUNT, () -> text().lines().toArray());
        run("indent", COUNT, () -> text().indent(below(5) - 2));
        run("codePoints", COUNT, () -> text().codePoints().toArray());
        run("from chars", COUNT, true, () -> new String(text().toCharArray(), index(), index()));
        run("from code points", COUNT, true,
                () -> new String(new int[] {codePoint(), codePoint(), 65}, below(3), below(3)));
        run("encode", COUNT, () -> text().getBytes(charset()));
        run("decode", COUNT, () -> new String(bytes(), charset()));
        run("decode range", COUNT, () -> new String(bytes(), index(), index(), charset()));
    }
}
