// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.anyDouble;
import static probe.Trials.anyFloat;
import static probe.Trials.anyInt;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

/** Seeded random printing, parsing and arithmetic of floating-point numbers. */
public class RandomFloats {
    static final int COUNT = 1000;

    static String digits(int radix) {
        StringBuilder text = new StringBuilder();
        for (int count = below(22); count > 0; count--) {
            text.append(Character.forDigit(oneOf(0, radix / 2, radix - 1, below(radix)), radix));
        }
        return text.toString();
    }

    static double[] rounded(double x) {
        return new double[] {Math.floor(x), Math.ceil(x), Math.rint(x), Math.signum(x), Math.sqrt(x), Math.abs(x)};
    }

    static double argument() {
        return below(4) == 0 ? anyDouble() : (RANDOM.nextDouble() - 0.25) * oneOf(1, 4, 30);
    }

    /** For the functions in which the last bit may differ from fdlibm's. */
    static double nearly(double result) {
        return Double.longBitsToDouble(Double.doubleToLongBits(result) + (1L << 19) & -1L << 20);
    }

    public static void main(String[] args) {
        run("double", COUNT, () -> anyDouble());
        run("float", COUNT, () -> anyFloat());
        run("subnormal", COUNT, () -> Double.longBitsToDouble(below(2000)) + " " + Float.intBitsToFloat(below(2000)));
        run("toHexString", COUNT, () -> Double.toHexString(anyDouble()) + Float.toHexString(anyFloat()));
        run("parseDouble", COUNT, () -> Double.parseDouble(digits(10) + "." + digits(10) + "e" + (below(700) - 350)));
        run("parseFloat", COUNT, () -> Float.parseFloat(digits(10) + "." + digits(10) + "E" + (below(120) - 70)));
        run("hex double", COUNT,
                () -> Double.parseDouble("0x" + digits(16) + "." + digits(16) + "p" + (below(2300) - 1150)));
        run("hex float", COUNT,
                () -> Float.parseFloat("-0X" + digits(16) + "." + digits(16) + "P" + (below(400) - 220)));
        run("grammar", COUNT,
                () -> Double.parseDouble(joined(5, "1", "0", ".", "e", "-", "+", "f", " ", "0x", "p", "NaN")));
        run("rounding", COUNT, () -> rounded(anyDouble()));
        run("round", COUNT, () -> Math.round(anyDouble()) + " " + Math.round(anyFloat()));
        run("neighbours", COUNT, () -> Math.nextUp(anyDouble()) + " " + Math.nextAfter(anyFloat(), anyDouble()));
        run("ulp", COUNT,
                () -> Math.ulp(anyDouble()) + " " + Math.ulp(anyFloat()) + " " + Math.getExponent(anyFloat()));
        run("scalb", COUNT,
                () -> Math.scalb(anyDouble(), anyInt() % 2200) + " " + Math.scalb(anyFloat(), anyInt() % 300));
        run("fma", COUNT, () -> Math.fma(anyDouble(), anyDouble(), anyDouble()));
        run("fma float", COUNT, () -> Math.fma(anyFloat(), anyFloat(), anyFloat()));
        run("remainder", COUNT, () -> Math.IEEEremainder(anyDouble(), anyDouble()) + " " + anyDouble() % anyDouble());
        run("order", COUNT, () -> Math.min(anyDouble(), anyDouble()) + " " + Float.compare(anyFloat(), anyFloat()));
        run("angles", COUNT, () -> Math.toRadians(anyDouble()) + " " + Math.toDegrees(anyDouble()));
        run("sin", COUNT, () -> nearly(StrictMath.sin(argument())));
        run("cos", COUNT, () -> nearly(StrictMath.cos(argument())));
        run("tan", COUNT, () -> StrictMath.tan(argument()));
        run("asin", COUNT, () -> StrictMath.asin(argument()));
        run("acos", COUNT, () -> StrictMath.acos(argument()));
        run("atan", COUNT, () -> StrictMath.atan(argument()));
        run("exp", COUNT, () -> StrictMath.exp(argument()));
        run("expm1", COUNT, () -> StrictMath.expm1(argument()));
        run("log", COUNT, () -> nearly(StrictMath.log(argument())));
        run("log10", COUNT, () -> nearly(StrictMath.log10(argument())));
        run("log1p", COUNT, () -> StrictMath.log1p(argument()));
        run("cbrt", COUNT, () -> nearly(StrictMath.cbrt(argument())));
        run("sinh", COUNT, () -> nearly(StrictMath.sinh(argument())));
        run("cosh", COUNT, () -> nearly(StrictMath.cosh(argument())));
        run("tanh", COUNT, () -> nearly(StrictMath.tanh(argument())));
        run("pow", COUNT, () -> StrictMath.pow(argument(), argument()));
        run("atan2", COUNT, () -> nearly(StrictMath.atan2(argument(), argument())));
        run("hypot", COUNT, () -> nearly(StrictMath.hypot(argument(), argument())));
    }
}
