import support.Edges;
import support.Table;

/** Every float and double instruction: signed zeros, NaN, subnormals, rounding and saturating conversions. */
public class FloatArithmetic {
    public static void main(String[] args) {
        floats();
        doubles();
    }

    static void floats() {
        Table binary = new Table("float binary"), comparison = new Table("float comparison");
        Table unary = new Table("float unary"), conversion = new Table("float conversion");
        for (float a : Edges.FLOATS) {
            for (float b : Edges.FLOATS) {
                binary.addFloats(a + b, a - b, a * b, a / b, a % b, a * b + a, Math.min(a, b), Math.max(a, b));
                comparison.addTruths(a == b, a != b, a < b, a <= b, a > b, a >= b, !(a < b), !(a <= b), !(a > b),
                        !(a >= b), a < b || a > b, a != a, a > 0, 0 >= a);
            }
            unary.addFloats(-a, 0 - a, a + 0, a - 0, a * 0, a * 1, a * 2, a / 0, a / 3, a % 1, 1 / a, Math.abs(a));
            conversion.add((int) a, (long) a, (byte) a, (char) a, (short) a, Double.doubleToLongBits(a));
        }
        for (Table table : new Table[] {binary, comparison, unary, conversion}) {
            table.print();
        }
    }

    static void doubles() {
        Table binary = new Table("double binary"), comparison = new Table("double comparison");
        Table unary = new Table("double unary"), conversion = new Table("double conversion");
        for (double a : Edges.DOUBLES) {
            for (double b : Edges.DOUBLES) {
                binary.addDoubles(a + b, a - b, a * b, a / b, a % b, a * b + a, Math.min(a, b), Math.max(a, b));
                comparison.addTruths(a == b, a != b, a < b, a <= b, a > b, a >= b, !(a < b), !(a <= b), !(a > b),
                        !(a >= b), a < b || a > b, a != a, a > 0, 0 >= a);
            }
            unary.addDoubles(-a, 0 - a, a + 0, a - 0, a * 0, a * 1, a / 0, a / 3, a % 1, 1 / a, Math.abs(a),
                    Math.sqrt(a));
            conversion.add((int) a, (long) a, (byte) a, (char) a, (short) a, Float.floatToIntBits((float) a));
        }
        for (Table table : new Table[] {binary, comparison, unary, conversion}) {
            table.print();
        }
    }
}
