import java.io.Serializable;

/** Making, reading and writing arrays of every type, and the order of their checks. */
public class ArrayAccess {
    public static void main(String[] args) {
        elements(1, -1);
        for (int index : new int[] {-1, 2, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x40000000, 0x20000001}) {
            bounds(index);
        }
        int[] none = null;
        long[] noLongs = null;
        attempt(() -> System.out.println(none.length));
        attempt(() -> System.out.println(none[-1]));
        attempt(() -> none[0] = 1);
        attempt(() -> noLongs[0]++);
        attempt(() -> System.out.println((new int[1])[1]));
        attempt(() -> System.out.println((new int[1])[-1]));
        stores();
        dimensions(-1, 0);
    }

    static void elements(int at, int value) {
        boolean[] z = new boolean[3];
        byte[] b = new byte[3];
        char[] c = new char[3];
        short[] s = new short[3];
        int[] i = new int[3];
        long[] l = new long[3];
        float[] f = new float[3];
        double[] d = new double[3];
        z[at] = value < 0;
        b[at] = (byte) value;
        c[at] = (char) value;
        s[at] = (short) value;
        i[at] = value;
        l[at] = value - 0x123456789L;
        f[at] = value / 4f;
        d[at] = value / 8d;
        for (int round = 0; round < 2; round++) {
            for (int n = 0; n < 3; n++) {
                System.out.println(z[n] + " " + b[n] + " " + (int) c[n] + " " + s[n] + " " + i[n] + " " + l[n] + " "
                        + f[n] + " " + d[n]);
            }
            z[0] = true;
            z[1] = false;
            b[0] = -128;
            b[1] >>>= 1;
            b[2] = 2;
            c[0] = '\u8000';
            c[1]++;
            s[0] = -32768;
            s[2]--;
            i[0] = Integer.MIN_VALUE;
            i[2] = i[1]++;
            l[0] = l[2] = l[1]--;
            f[0] = -0f;
            d[2] = d[1] *= 3;
        }
    }

    static void bounds(int index) {
        attempt(() -> (new byte[2])[index]++);
        attempt(() -> (new boolean[2])[index] = true);
        attempt(() -> (new char[2])[index] = 'a');
        attempt(() -> (new short[2])[index]++);
        attempt(() -> (new int[2])[index] = index);
        attempt(() -> (new long[2])[index] = index);
        attempt(() -> (new double[2])[index]++);
        attempt(() -> (new String[2])[index] = null);
    }

    static void stores() {
        Object[][] arrays = {
            new Object[1], new String[1], new Comparable<?>[1], new Number[1], new Cloneable[1], new Serializable[1],
            new int[1][], new Object[1][], new Comparable<?>[1][], new Cloneable[1][],
        };
        Object[] values = {null, new Object(), "s", 1, new int[0], new long[0], new String[0], new int[0][]};
        for (Object[] array : arrays) {
            StringBuilder line = new StringBuilder(array.getClass().getName()).append(' ');
            for (Object value : values) {
                try {
                    array[0] = value;
                    line.append(array[0] == value ? '+' : '?');
                } catch (ArrayStoreException e) {
                    line.append('-');
                }
            }
            System.out.println(line);
        }
        attempt(() -> arrays[1][0] = 1);
        attempt(() -> arrays[1][1] = 1);
    }

    static void dimensions(int negative, int zero) {
        long[][][] cube = new long[2][3][4];
        cube[1][2][3] = 7;
        System.out.println(cube.length + " " + cube[1].length + " " + cube[1][2].length + " " + cube[0][2][3] + " "
                + cube[1][2][3] + " " + cube[1].getClass().getName());
        String[][][][] partial = new String[2][1][][];
        System.out.println(partial[1][0] + " " + partial[1].getClass().getName() + " " + new byte[zero][5].length);
        attempt(() -> System.out.println(new int[negative].length));
        attempt(() -> System.out.println(new String[Integer.MIN_VALUE].length));
        attempt(() -> System.out.println(new int[2][negative].length));
        attempt(() -> System.out.println(new int[zero][negative].length));
        long[][] copy = cube[1].clone();
        System.out.println((copy != cube[1]) + " " + (copy[2] == cube[1][2]) + " " + copy[2].clone()[3]);
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
