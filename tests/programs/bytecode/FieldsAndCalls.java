/** Fields of every width beside each other, and arguments and results of every width through every kind of call. */
public class FieldsAndCalls {
    static class Base {
        static boolean sz;
        static byte sb;
        static char sc;
        static long sl;
        static float sf;
        static double sd;
        static String ss;
        byte b;
        long l;
        Object o;
        char c;
        int hidden = 1;
    }

    static class Derived extends Base implements Mixer {
        boolean z;
        double d;
        short s;
        String t;
        float f;
        volatile long v;
        int hidden = 2;

        String show() {
            return b + " " + l + " " + o + " " + (int) c + " " + z + " " + d + " " + s + " " + t + " " + f + " " + v
                    + " " + sz + " " + sb + " " + (int) sc + " " + sl + " " + sf + " " + sd + " " + ss;
        }

        @Override
        public double mix(long a, int b, double c, Object d, float e) {
            return a + b * c - e + d.toString().length() + hidden + super.hidden;
        }

        private synchronized long own(long a, long b) {
            return a - b;
        }
    }

    interface Mixer {
        double mix(long a, int b, double c, Object d, float e);
    }

    public static void main(String[] args) {
        Derived it = new Derived();
        System.out.println(it.show());
        it.b = Base.sb = -128;
        it.l = Base.sl = Long.MIN_VALUE + 5;
        it.o = it.t = Derived.ss = "text";
        it.c = Base.sc = '\uffff';
        it.z = Base.sz = true;
        it.d = Base.sd = -0.0;
        it.s = -1;
        it.f = Base.sf = Float.NaN;
        System.out.println(it.show());
        it.v = it.l-- + --Base.sl + it.b-- + it.c++ + Base.sc++ + (it.s >>>= 17) + (Base.sb -= 2);
        it.d = it.f = 1.5f;
        System.gc();
        System.out.println(it.show());

        Mixer mixer = it;
        System.out.println(it.mix(1L << 40, 2, 0.25, "abc", 4f) + " " + mixer.mix(-1, -2, -3, it.t, -5));
        System.out.println(it.own(it.own(1L << 33, 1), it.own(2, it.own(3, 4))));
        int a = 1, b = 2, c = 3;
        System.out.println(digits(a, b, c) + " " + digits(b, a, a) + " " + digits(c, c, digits(b, c, a)));
        System.out.println(rotate(4, 1, 2L, 3) + " " + skewed(a, 1L << 35) + " " + skewed(1L << 35, a));
        System.out.println(many(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, "q", 18));

        Derived none = null;
        Mixer noMixer = none;
        Runnable[] failures = {
            () -> none.l++, () -> none.t = "", () -> none.b = 1, () -> none.d = 1, () -> none.show(),
            () -> none.own(1, 2), () -> noMixer.mix(1, 2, 3, null, 5), () -> { Object unused = none.o; },
            () -> { synchronized (noMixer) { Base.sb++; } }, () -> { throw null; },
        };
        for (Runnable failure : failures) {
            try {
                failure.run();
            } catch (NullPointerException e) {
                System.out.print("null ");
            }
        }
        System.out.println();
    }

    static int digits(int a, int b, int c) {
        return a * 100 + b * 10 + c;
    }

    static long rotate(int turns, int a, long b, int c) {
        return turns == 0 ? digits(a, (int) b, c) : rotate(turns - 1, c, a, (int) b);
    }

    static long skewed(int a, long b) {
        return b - a;
    }

    static long skewed(long a, int b) {
        return a + b;
    }

    static String many(int a, long b, int c, double d, float e, long f, long g, int h, int i, double j, int k, long l,
            int m, float n, double o, int p, String q, long r) {
        return "" + a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q + r;
    }
}
