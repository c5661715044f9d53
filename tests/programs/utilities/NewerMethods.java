// release: 25
// no-stress: it runs thousands of trials
import static probe.Probe.show;
import static probe.Trials.anyFloat;
import static probe.Trials.anyInt;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.ByteArrayOutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.Formatter;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.Spliterators;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.StreamSupport;

/** Small methods of java.lang, java.util and java.io, on seeded arguments. */
public class NewerMethods {
    static byte[] bytes() {
        return joined(4, "a", "b", "\u00e9").getBytes(java.nio.charset.StandardCharsets.ISO_8859_1);
    }

    static HexFormat format() {
        HexFormat format = HexFormat.ofDelimiter(joined(1, ":", ", ")).withPrefix(joined(1, "#", "\n"));
        return below(2) == 0 ? format.withUpperCase() : format.withSuffix(joined(1, "h"));
    }

    static void numbers() {
        run("divideExact", 300, true, () -> List.of(Math.divideExact(anyInt(), anyInt()),
                Math.floorDivExact(anyLong(), anyLong()), StrictMath.ceilDivExact(anyInt(), anyInt())));
        run("unsignedMultiplyExact int", 200, true, () -> Math.unsignedMultiplyExact(anyInt(), anyInt()));
        run("unsignedMultiplyExact long", 200, true, () -> Math.unsignedMultiplyExact(anyLong(), anyInt()));
        run("powExact", 400, true, () -> below(2) == 0 ? Math.powExact(below(9) - 4, below(35) - 1)
                : Math.powExact(below(9) - 4L, below(66)));
        run("unsignedPowExact", 400, true, () -> below(2) == 0 ? Math.unsignedPowExact(below(6) - 1, below(35))
                : Math.unsignedPowExact(below(6) - 1L, below(66)));
        run("compress", 200, () -> List.of(Long.compress(anyLong(), anyLong()), Long.expand(anyLong(), anyLong()),
                Integer.compress(anyInt(), anyInt()), Integer.expand(anyInt(), anyInt())));
        run("float16", 2000, () -> {
            float half = Float.float16ToFloat((short) below(1 << 16));
            float near = below(2) == 0 ? anyFloat() : half + Math.ulp(half) * oneOf(0, 4095, 4096, 4097);
            return half + " " + (near == near ? Float.floatToFloat16(near) : 0);
        });
    }

    static void texts() {
        run("stripIndent", 500, () -> joined(9, " ", "  ", "\t", "\n", "\r\n", "\r", "ab").stripIndent());
        run("translateEscapes", 500, true, () -> joined(5, "\\", "\\", "n", "s", "3", "47", "8", "\r", "\n")
                .translateEscapes());
        run("splitWithDelimiters", 300,
                () -> joined(7, "a", "b", ",", ",,").splitWithDelimiters(oneOf(",", ",+", "b*", ""), below(5) - 1));
        run("formatHex", 200, () -> format().formatHex(bytes()) + format()
                + format().toHexDigits(anyLong(), below(17)));
        run("parseHex", 900, true, () -> {
            HexFormat format = format();
            StringBuilder text = format.formatHex(new StringBuilder(), bytes());
            int at = below(text.length() + 1);
            return format.parseHex(text.replace(at, at + below(2), joined(1, "g", "0", ":")));
        });
        run("fromHexDigits", 200, true, () -> HexFormat.fromHexDigits(joined(5, "0f", "A", "9c", "x")));
        run("findAll", 100, () -> new Scanner(joined(8, "a", "1", "22", " ")).findAll(oneOf("\\d+", "a*"))
                .map(MatchResult::group).toList());
        MatchResult date = Pattern.compile("(?<y>\\d+)-(?<m>\\d+)").matcher("in 2024-05").results().findAny().get();
        show("named groups", () -> List.of(date.group("m"), date.start("y"), date.hasMatch(),
                date.namedGroups().get("m")));
        show("no such group", () -> date.end("d"));
        show("reader", () -> {
            Reader reader = Reader.of(new StringBuilder("one\r\ntwo\n\nthree"));
            return List.of(reader.skip(2), reader.skip(-1), reader.read(), reader.readAllLines(), reader.read());
        });
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        show("formatter", () -> {
            new Formatter(out, "UTF-16BE").format("%d\u00e9", 7).close();
            return out.toByteArray();
        });
    }

    static void arrays() {
        run("mismatch", 300, true, () -> Arrays.mismatch(bytes(), below(2), below(4), bytes(), below(2), below(4)));
        run("compare", 300, true, () -> Arrays.compare(bytes(), 0, below(3), bytes(), 0, below(3)));
        run("compareUnsigned", 300, () -> Arrays.compareUnsigned(bytes(), bytes()));
        run("objects", 300, true, () -> {
            String[] a = joined(3, "a,", "A,", "b,").split(",");
            String[] b = joined(3, "a,", "A,", "b,").split(",");
            return List.of(Arrays.mismatch(a, b, String.CASE_INSENSITIVE_ORDER),
                    Arrays.compare(a, 1, a.length, b, 0, 1));
        });
        long[] sums = {5, 1, 4, 2};
        Arrays.parallelSort(sums, 1, 4);
        Arrays.parallelPrefix(sums, Long::sum);
        show("prefix", () -> StreamSupport.longStream(Arrays.spliterator(sums, 1, 4), false).toArray());
        show("iterator", () -> StreamSupport.doubleStream(
                Spliterators.spliteratorUnknownSize(DoubleStream.of(1.5, -2).iterator(), 0), false).toArray());
    }

    public static void main(String[] args) {
        numbers();
        texts();
        arrays();
        show("statistics", () -> new IntSummaryStatistics(2, 1, 5, 6));
        show("bad statistics", () -> new DoubleSummaryStatistics(1, 0, Double.NaN, 0));
        show("name", () -> UUID.nameUUIDFromBytes(new byte[] {1, 2}));
        UUID timed = UUID.fromString("c232ab00-9414-11ec-b3c8-9f6bdeced846");
        show("timed", () -> List.of(timed.timestamp(), timed.clockSequence(), timed.node()));
        show("untimed", () -> new UUID(0, 0).node());
        show("base64", () -> Base64.getDecoder()
                .decode(Base64.getEncoder().encode(ByteBuffer.wrap(new byte[] {1, 2, 3}, 1, 2))).array());
        show("adapted", () -> Random.from(new SplittableRandom(1)).nextInt(100));
        show("even", () -> new SplittableRandom(1).equiDoubles(-1e-300, 3, false, true).limit(3).toArray());
    }
}
