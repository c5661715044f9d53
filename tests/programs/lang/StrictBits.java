// no-stress: it makes a string of each of many results
import static probe.Trials.RANDOM;
import static probe.Trials.below;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import probe.Trials;

/** Every bit of StrictMath, above all where its algorithms change from one method to another. */
public class StrictBits {
    static final int COUNT = 1500;

    static final double[] EDGES = {
        1, 22, Math.PI / 4, 3 * Math.PI / 4, 0x1p19 * Math.PI, 0.34657359027997264, 1.0397207708399179, 709.782712893384,
        710.4758600739439, 745.1332191019411, 1.4142135623730951, 0.41421356237309515, 0.2928932188134524, 0.6744, 0.3,
        0.78125, 1.38, 1.42, 0x1p-28, 0x1p-29, 0x1p53, 0x1p500, 0x1p-500, Double.MIN_NORMAL, 6381956970095103.0 * 0x1p797
    };

    static double near(double x) {
        return Double.longBitsToDouble(Double.doubleToLongBits(x) + (RANDOM.nextLong() >> 26 + below(38)));
    }

    static double argument() {
        int sign = 2 * below(2) - 1;
        switch (below(6)) {
            case 0:
                return Trials.anyDouble();
            case 1:
                return sign * near((RANDOM.nextLong() >>> 10 + below(54)) * (Math.PI / 2) + Double.MIN_NORMAL);
            case 2:
                return sign * Math.scalb(RANDOM.nextDouble(), below(140) - 70);
            case 3:
                return sign * 25 * RANDOM.nextDouble();
            default:
                return sign * near(EDGES[below(EDGES.length)]);
        }
    }

    static void unary(String name, DoubleUnaryOperator function) {
        Trials.run(name, COUNT, () -> Double.doubleToLongBits(function.applyAsDouble(argument())));
    }

    static void binary(String name, DoubleBinaryOperator function) {
        unary(name, x -> function.applyAsDouble(x, below(3) == 0 ? 3 * x * RANDOM.nextDouble() : argument()));
    }

    public static void main(String[] args) {
        unary("sin", StrictMath::sin);
        unary("cos", StrictMath::cos);
        unary("tan", StrictMath::tan);
        unary("asin", StrictMath::asin);
        unary("acos", StrictMath::acos);
        unary("atan", StrictMath::atan);
        unary("sinh", StrictMath::sinh);
        unary("cosh", StrictMath::cosh);
        unary("tanh", StrictMath::tanh);
        unary("exp", StrictMath::exp);
        unary("expm1", StrictMath::expm1);
        unary("log", StrictMath::log);
        unary("log10", StrictMath::log10);
        unary("log1p", StrictMath::log1p);
        unary("sqrt", StrictMath::sqrt);
        unary("cbrt", StrictMath::cbrt);
        binary("atan2", StrictMath::atan2);
        binary("hypot", StrictMath::hypot);
        binary("pow", StrictMath::pow);
        binary("IEEEremainder", StrictMath::IEEEremainder);
        unary("exp of the least that counts", x -> StrictMath.exp(0x1p-28 + RANDOM.nextDouble() * 0x1p-48));
        Random seeded = new Random(42);
        unary("nextGaussian", x -> seeded.nextGaussian());
    }
}
