import support.Edges;
import support.Table;

/** Every int instruction, with variables and with constants on either side. */
@SuppressWarnings("divzero")
public class IntArithmetic {
    static final int MIN = Integer.MIN_VALUE;
    static final int MAX = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Table binary = new Table("binary"), division = new Table("division"), comparison = new Table("comparison");
        Table unary = new Table("unary"), right = new Table("constant right"), left = new Table("constant left");
        Table limit = new Table("compared with constant"), step = new Table("increment");
        for (int a : Edges.INTS) {
            for (int b : Edges.INTS) {
                binary.add(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, Math.min(a, b),
                        Math.max(a, b));
                comparison.addTruths(a == b, a != b, a < b, a <= b, a > b, a >= b);
                if (b != 0) {
                    division.add(a / b, a % b, 7 / b, MIN / b, -7 % b, 0 / b);
                }
            }
            unary.add(-a, ~a, (byte) a, (char) a, (short) a, a, Float.floatToIntBits(a), Double.doubleToLongBits(a),
                    Math.abs(a), a - a, a ^ a, a * a);
            right.add(a + 0, a + 1, a + -32769, a + MIN, a - 1, a - 32768, a - MIN, a * 0, a * 1, a * -1, a * 8, a * MIN,
                    a / 1, a / -1, a / 2, a / -2, a / 7, a / 65536, a / MIN, a / MAX, a % 1, a % -1, a % 2, a % -8,
                    a % 7, a % 65536, a % MIN, a & 0, a & 255, a & -256, a | MIN, a | 0, a ^ -1, a ^ 65536, a << 0,
                    a << 31, a << 32, a << -1, a >> 31, a >> 33, a >> -1, a >>> 0, a >>> 1, a >>> 32, a >>> -1);
            left.add(1 + a, 0 - a, 1 - a, MIN - a, 100000 - a, -3 * a, 255 & a, 256 | a, -1 ^ a, 1 << a, MIN >> a,
                    -1 >>> a);
            limit.addTruths(a == 0, a != 0, a < 0, a <= 0, a > 0, a >= 0, a == MIN, a < MIN, a <= MIN, a > MAX,
                    a >= MAX, a < 32768, a > -32769, 0 < a, 0 >= a, 128 <= a, 128 > a, MAX != a, MIN < a, MAX > a);
            int n = a;
            step.add(n++, ++n, n--, --n, n += 127, n -= 128, n += 128, n += 32767, n -= 32768, n += 32768, n);
        }
        for (Table table : new Table[] {binary, division, comparison, unary, right, left, limit, step}) {
            table.print();
        }
        for (int form = 0; form < 6; form++) {
            try {
                System.out.println(divideByZero(form, 5, 0));
            } catch (ArithmeticException e) {
                System.out.println(form + " " + e);
            }
        }
    }

    static int divideByZero(int form, int a, int zero) {
        switch (form) {
            case 0: return a / zero;
            case 1: return a % zero;
            case 2: return a / 0;
            case 3: return a % 0;
            case 4: return 0 / zero;
            default:
                int unused = a / zero;
                return a;
        }
    }
}
