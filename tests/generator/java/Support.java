/** The static state of generated code, and a hash of all that the code has shown. */
public final class Support {
    public static boolean z;
    public static byte b;
    public static char c;
    public static short s;
    public static int i;
    public static long j;
    public static float f;
    public static double d;
    public static Object object;
    public static Cell cell;

    public static boolean[] booleans;
    public static byte[] bytes;
    public static char[] chars;
    public static short[] shorts;
    public static int[] ints;
    public static long[] longs;
    public static float[] floats;
    public static double[] doubles;
    public static Object[] objects;
    public static int[][] rows;

    /** Tells the host when a collection would find frames of generated code. */
    public static boolean inGeneratedCall;

    private static long hash;

    private Support() {}

    /** Starts a call afresh, so that one wrong result does not spoil the next. */
    public static void reset() {
        z = true;
        b = -2;
        c = 'c';
        s = -4;
        i = 5;
        j = 6L << 32;
        f = 7.5f;
        d = -8.25;
        booleans = new boolean[] {true, false, false, true};
        bytes = new byte[] {1, -128, 127, -1};
        chars = new char[] {1, 0x8000, 0xffff, 'a'};
        shorts = new short[] {1, -32768, 32767, -1};
        ints = new int[] {3, -1, 1 << 31, 1000};
        longs = new long[] {3, -1, 1L << 63, 1L << 32};
        floats = new float[] {0.5f, -0f, Float.NaN, 1e20f};
        doubles = new double[] {0.5, -0d, Double.NaN, 1e200};
        objects = new Object[] {"text", null, ints, null};
        rows = new int[][] {ints, {4, 3, 2, 1}, {0, 0, 7, -7, 9}, ints};
        objects[1] = object = new Cell();
        objects[3] = cell = new Cell.Odd();
        hash = 0;
        inGeneratedCall = true;
    }

    /** Ends a call, and prints the hash. */
    public static void report(String call) {
        inGeneratedCall = false;
        see(z ? 1 : 0);
        see(b);
        see(c);
        see(s);
        see(i);
        see(j);
        see(f);
        see(d);
        for (Object each : new Object[] {
            object, cell, booleans, bytes, chars, shorts, ints, longs, floats, doubles, objects, rows
        }) {
            see(each);
        }
        System.out.print(call);
        System.out.println(hash);
    }

    /** An instance of a class that nothing names, so that it is loaded after its superclass has run. */
    @SuppressWarnings("deprecation") // Its replacement needs reflection.
    public static Object instance(String name) throws ReflectiveOperationException {
        return Class.forName(name).newInstance();
    }

    public static Throwable failure() {
        return new IllegalStateException();
    }

    /** Has arguments of each width around a collection, in the stress mode. */
    public static Object choose(Object first, long key, Object second, float bias) {
        return new Object[] {first, second}[key > bias ? 0 : 1];
    }

    public static void see(int value) {
        see((long) value);
    }

    public static void see(long value) {
        long mixed = (hash + value + 1) * 0x9e3779b97f4a7c15L;
        hash = mixed ^ mixed >>> 29;
    }

    public static void see(float value) {
        see(Float.floatToIntBits(value));
    }

    public static void see(double value) {
        see(Double.doubleToLongBits(value));
    }

    public static void see(Object value) {
        seeClass(value);
        if (value instanceof String text) {
            see(text.hashCode());
        } else if (value instanceof Cell fields) {
            seeFields(fields);
        } else if (value instanceof Throwable thrown) {
            seeLines(thrown);
        } else {
            seeElements(value);
        }
    }

    private static void seeClass(Object value) {
        see(value == null ? 0 : value.getClass().getName().hashCode());
    }

    private static void seeFields(Cell fields) {
        see(fields.z ? 1 : 0);
        see(fields.b);
        see(fields.c);
        see(fields.s);
        see(fields.i);
        see(fields.j);
        see(fields.f);
        see(fields.d);
        seeClass(fields.object);
        seeClass(fields.cell);
        seeElements(fields.ints);
        seeElements(fields.doubles);
    }

    private static void seeLines(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().startsWith("Generated") && !frame.getMethodName().equals("main")) {
                see(frame.getLineNumber());
            }
        }
    }

    private static void seeElements(Object value) {
        if (value instanceof boolean[] array) {
            for (boolean each : array) see(each ? 1 : 0);
        } else if (value instanceof byte[] array) {
            for (byte each : array) see(each);
        } else if (value instanceof char[] array) {
            for (char each : array) see(each);
        } else if (value instanceof short[] array) {
            for (short each : array) see(each);
        } else if (value instanceof int[] array) {
            for (int each : array) see(each);
        } else if (value instanceof long[] array) {
            for (long each : array) see(each);
        } else if (value instanceof float[] array) {
            for (float each : array) see(each);
        } else if (value instanceof double[] array) {
            for (double each : array) see(each);
        } else if (value instanceof int[][] array) {
            for (int[] each : array) seeElements(each);
        } else if (value instanceof Object[] array) {
            for (Object each : array) seeClass(each);
        }
    }
}
