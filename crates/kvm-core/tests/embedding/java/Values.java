import java.util.Arrays;

/** What the host calls. */
public class Values {
    static int count = compute();
    static String label;
    static long[] wide;
    static final int FIXED = 7;

    private static int compute() {
        return 41;
    }

    static String describe(boolean z, byte b, char c, short s, int i, long j, float f, double d) {
        return z + " " + b + " " + c + " " + s + " " + i + " " + j + " " + f + " " + d;
    }

    static <T> T same(T value) {
        return value;
    }

    static int add(int first, int second) {
        return first + second;
    }

    static String pick(int value) {
        return "int";
    }

    static String pick(String value) {
        return "String";
    }

    static String pick(Object value) {
        return "Object";
    }

    static String either(Shape shape) {
        return "Shape";
    }

    static String either(Runnable task) {
        return "Runnable";
    }

    static String nested(String[][] rows, Shape[] shapes) {
        return Arrays.deepToString(rows) + rows[0].getClass().getName() + shapes.getClass().getName() + shapes.length;
    }

    static void fail(String message) {
        try {
            divide(0);
        } catch (ArithmeticException cause) {
            throw new IllegalStateException(message, cause);
        }
    }

    static int divide(int divisor) {
        return 1 / divisor;
    }

    static String state() {
        return count + label + Arrays.toString(wide);
    }

    interface Shape {
        double area();

        default String name() {
            return "shape";
        }
    }

    static class Square implements Shape {
        static int made = compute();

        double side;
        private String note;
        final int serial = ++made;

        Square(double side) {
            this.side = side;
        }

        @Override
        public double area() {
            return side * side;
        }
    }

    static class Tile extends Square {
        Tile() {
            super(2);
        }

        @Override
        public double area() {
            return -super.area();
        }
    }

    static class Broken {
        static int value = divide(0);
    }
}
