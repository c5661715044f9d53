import support.Edges;
import support.Table;

/** Every long instruction, with variables and with constants that do and do not fit 32 bits. */
@SuppressWarnings("divzero")
public class LongArithmetic {
    static final long MIN = Long.MIN_VALUE;

    public static void main(String[] args) {
        Table binary = new Table("binary"), division = new Table("division"), comparison = new Table("comparison");
        Table shift = new Table("shift"), unary = new Table("unary"), constant = new Table("constant");
        Table limit = new Table("compared with constant");
        for (long a : Edges.LONGS) {
            for (long b : Edges.LONGS) {
                binary.add(a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, (int) a >>> b);
                comparison.addTruths(a == b, a != b, a < b, a <= b, a > b, a >= b);
                if (b != 0) {
                    division.add(a / b, a % b, MIN / b, -7 % b);
                }
            }
            for (int n : Edges.INTS) {
                shift.add(a << n, a >> n, a >>> n, 1L << n, a + n, a * n);
            }
            unary.add(-a, ~a, (int) a, (byte) a, (char) a, Float.floatToIntBits(a), Double.doubleToLongBits(a));
            constant.add(a + 1, a + -1, a + 0x7fffffffL, a + 0x80000000L, a - 1, a - 0x80000000L, a - -0x80000000L,
                    a - MIN, 1 - a, 5 + a, a * -1, a * 0x80000000L, a * -0x80000000L, 31 * a, a / -1, a / 2, a / MIN,
                    a % -1, a % 8, a & 255, a & -256, a & 0x80000000L, a & 0xffffffffL, 0xffffffffL & a, a | -2,
                    a | 0x80000000L, a ^ 0xffffffffL, a << 0, a << 32, a << 63, a << 64, a << -1, a >> 32, a >> 65,
                    a >>> 1, a >>> 32, a >>> 64, a >>> -1);
            limit.addTruths(a == 0, a != 0, a < 0, a <= 0, a > 0, a >= 0, a == -1, a == 0xffffffffL, a > MIN, 1 < a);
        }
        for (Table table : new Table[] {binary, division, comparison, shift, unary, constant, limit}) {
            table.print();
        }
        for (int form = 0; form < 4; form++) {
            try {
                long a = MIN, zero = 0;
                System.out.println(form == 0 ? a / zero : form == 1 ? a % zero : form == 2 ? a / 0 : a % 0);
            } catch (ArithmeticException e) {
                System.out.println(form + " " + e);
            }
        }
    }
}
