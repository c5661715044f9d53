// no-stress: allocates millions of objects
import static probe.Trials.anyInt;
import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

/** Seeded random printing, parsing and arithmetic of integers. */
public class RandomIntegers {
    static final int COUNT = 400;

    static int radix() {
        return below(39) - 1;
    }

    static String numeral() {
        String noise = below(3) == 0 ? joined(2, "-", "+", "0", "9", "f", " ", "\u0661") : "";
        return oneOf(noise + anyLong(), anyLong() + noise, noise);
    }

    static long[] bits(int x) {
        return new long[] {
            Integer.bitCount(x), Integer.numberOfLeadingZeros(x), Integer.numberOfTrailingZeros(x), Integer.reverse(x),
            Integer.reverseBytes(x), Integer.highestOneBit(x), Integer.rotateLeft(x, anyInt()), Integer.signum(x)
        };
    }

    static long[] bits(long x) {
        return new long[] {
            Long.bitCount(x), Long.numberOfLeadingZeros(x), Long.numberOfTrailingZeros(x), Long.reverse(x),
            Long.reverseBytes(x), Long.highestOneBit(x), Long.rotateRight(x, anyInt()), Long.hashCode(x)
        };
    }

    public static void main(String[] args) {
        run("toString", COUNT, () -> Long.toString(anyLong(), radix()) + " " + Integer.toString(anyInt(), radix()));
        run("unsigned", COUNT, () -> Long.toUnsignedString(anyLong(), radix()) + Integer.toUnsignedString(anyInt()));
        run("powers of two", COUNT, () -> Long.toOctalString(anyLong()) + " " + Integer.toBinaryString(anyInt()));
        run("parseInt", COUNT, true, () -> Integer.parseInt(numeral()));
        run("parseLong", COUNT, true, () -> Long.parseLong(numeral()));
        run("parseShort", COUNT, true, () -> Short.parseShort(numeral()));
        run("parseByte", COUNT, true, () -> Byte.parseByte(numeral(), 16));
        run("parse in radix", COUNT, true, () -> Long.parseLong(numeral(), radix()));
        run("parseUnsignedInt", COUNT, () -> Integer.parseUnsignedInt(numeral()));
        run("parseUnsignedLong", COUNT, () -> Long.parseUnsignedLong(numeral(), oneOf(10, 11, 16)));
        run("decode", COUNT, () -> Integer.decode(joined(2, "-", "+", "0x", "#", "0") + numeral()));
        run("decode long", COUNT, () -> Long.decode(joined(2, "-", "0X", "0") + numeral()));
        run("int bits", COUNT, () -> bits(anyInt()));
        run("long bits", COUNT, () -> bits(anyLong()));
        run("divideUnsigned", COUNT, () -> Long.divideUnsigned(anyLong(), anyLong()));
        run("remainderUnsigned", COUNT, () -> Long.remainderUnsigned(anyLong(), anyLong()));
        run("unsigned int", COUNT, () -> Integer.divideUnsigned(anyInt(), anyInt()));
        run("compareUnsigned", COUNT, () -> Long.compareUnsigned(anyLong(), anyLong()));
        run("addExact", COUNT, true,
                () -> Math.addExact(anyLong(), anyLong()) + " " + Math.addExact(anyInt(), anyInt()));
        run("subtractExact", COUNT, true, () -> Math.subtractExact(anyLong(), anyLong()) + Math.negateExact(anyInt()));
        run("multiplyExact", COUNT, true, () -> Math.multiplyExact(anyLong(), anyLong()));
        run("multiplyExact int", COUNT, true,
                () -> Math.multiplyExact(anyInt(), anyInt()) + Math.toIntExact(anyLong()));
        run("multiplyHigh", COUNT, () -> Math.multiplyHigh(anyLong(), anyLong()));
        run("floorDiv", COUNT, () -> Math.floorDiv(anyLong(), anyLong()) + " " + Math.floorDiv(anyInt(), anyInt()));
        run("floorMod", COUNT, () -> Math.floorMod(anyLong(), anyLong()) + " " + Math.floorMod(anyLong(), anyInt()));
    }
}
