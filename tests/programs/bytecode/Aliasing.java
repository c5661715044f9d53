/** A variable changes while its old value waits on the stack. */
public class Aliasing {
    static int shared;
    int field;
    Aliasing next;

    public static void main(String[] args) {
        ints(3, 5);
        wides(1L << 40, 0.5);
        references();
        memory();
        for (int flag = 0; flag < 2; flag++) {
            branches(flag == 0, 7);
            handlers(flag);
        }
    }

    static void show(long... values) {
        StringBuilder line = new StringBuilder();
        for (long value : values) {
            line.append(value).append(' ');
        }
        System.out.println(line);
    }

    static int pair(int a, int b) {
        return a * 1000 + b;
    }

    static void ints(int a, int b) {
        show(a + (a = 10), a, a++ + a++, a-- - --a, a + a++ * a, a);
        a = a++;
        b += b += b *= 2;
        show(a, b, pair(a, a = b), pair(a++, a++), pair(a, pair(a += 5, a)), a);
        a = b + 0 * (b = a);
        a ^= b ^= a ^= b;
        show(a, b, a < (a = -1) ? 1 : 0, b == b++ ? 1 : 0, b);
        int c = a = b = a + b;
        show(a, b, c, (c = 1) + (c = 2) * (c = 3) + c);
    }

    static void wides(long a, double d) {
        show(a + (a = 2), a++ + a, a - (a <<= 33), a, (long) (d + (d = 8) * d++), (long) d);
        int n = 3;
        show(a << n++ << n, (n = (int) (a + n)) + a, a = n, n);
    }

    static void references() {
        Aliasing first = new Aliasing(), second = new Aliasing(), cursor = first;
        cursor.next = cursor = second;
        show(first.next == second ? 1 : 0, second.next == null ? 1 : 0, cursor == (cursor = first) ? 1 : 0);
        cursor.field = (cursor = second).field + 1;
        show(first.field, second.field, cursor.plus((cursor = first).field), cursor.plus(cursor.field = 9));
        // Only the stack holds the first object while the second is made.
        Object text = new StringBuilder("kept");
        System.out.println(join(text, text = null, new int[100].length));
    }

    static String join(Object a, Object b, int c) {
        System.gc();
        return a + " " + b + " " + c;
    }

    int plus(int value) {
        return field * 100 + value;
    }

    static int bump() {
        return ++shared;
    }

    static void memory() {
        int[] a = {1, 2, 3, 4}, b = {5, 6, 7, 8}, old = a;
        int i = 0;
        a[i++] = a[i++] + i;
        a[i] = i = 3;
        a[i] += a[i] = i--;
        a[(a = b)[0] - 4] = a[1] + (a[1] = 0) + a[1];
        show(old[0], old[1], old[2], old[3], b[1], i, shared + bump() * 10 + shared * 100, shared += bump());
    }

    static void branches(boolean flag, int a) {
        show(a + (flag ? a = 100 : 1), a, pair(a, flag ? a++ : a--), a, a * (flag && (a = 2) > 0 ? 3 : a));
        long sum = a + (flag ? 1L << 40 : a > 3 ? a = -a : 5) + a;
        int chosen = flag ? a : (a = 4) + 1;
        int looped = a + switch (chosen) {
            case 2 -> 0;
            default -> {
                while (a < 50) {
                    a *= 3;
                }
                yield a;
            }
        };
        show(sum, chosen, looped, a, new StringBuilder(flag ? "abc" : "").length());
    }

    /** A handler sees each store that came before the failure, and none that came after. */
    static void handlers(int divisor) {
        int a = 1, b = 1;
        long c = 1;
        int[] array = new int[divisor];
        try {
            a = 2;
            c = 2;
            a = 10 / divisor;
            b = 2;
            b = array[a];
            c = 3;
        } catch (RuntimeException e) {
            show(a, b, c);
        }
        try {
            a = fail(a++, b = 7);
        } catch (IllegalStateException e) {
            show(a, b);
        }
        show(returned(a));
    }

    static int fail(int a, int b) {
        throw new IllegalStateException();
    }

    static int returned(int a) {
        try {
            return a;
        } finally {
            a = -1;
        }
    }
}
