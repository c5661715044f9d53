// preview: primitive types in patterns
import java.util.function.Supplier;

/** Primitive types in patterns, in `instanceof` and as selectors. */
@SuppressWarnings("preview")
public class PrimitivePatterns {
    /** How many guards are still to fail. */
    static int refusals;

    static boolean takes() {
        return refusals-- == 0;
    }

    /** Every case that matches, found by restarting the switch after more and more of them. */
    static String matches(Supplier<String> selection) {
        String all = "";
        for (int skipped = 0;; skipped++) {
            refusals = skipped;
            String match = selection.get();
            if (match.isEmpty()) {
                return all;
            }
            all += ", " + match;
        }
    }

    static String mark(boolean isInstance) {
        return isInstance ? "+" : "-";
    }

    static String tests(int x) {
        return mark(x instanceof byte) + mark(x instanceof short) + mark(x instanceof char) + mark(x instanceof int)
                + mark(x instanceof long) + mark(x instanceof float) + mark(x instanceof double);
    }

    static String tests(long x) {
        return mark(x instanceof byte) + mark(x instanceof short) + mark(x instanceof char) + mark(x instanceof int)
                + mark(x instanceof long) + mark(x instanceof float) + mark(x instanceof double);
    }

    static String tests(float x) {
        return mark(x instanceof byte) + mark(x instanceof short) + mark(x instanceof char) + mark(x instanceof int)
                + mark(x instanceof long) + mark(x instanceof float) + mark(x instanceof double);
    }

    static String tests(double x) {
        return mark(x instanceof byte) + mark(x instanceof short) + mark(x instanceof char) + mark(x instanceof int)
                + mark(x instanceof long) + mark(x instanceof float) + mark(x instanceof double);
    }

    static String select(byte x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            default -> "";
        };
    }

    static String select(short x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            default -> "";
        };
    }

    static String select(char x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            case Comparable<?> y when takes() -> "Comparable<?> " + y;
            default -> "";
        };
    }

    static String select(int x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            case Number y when takes() -> "Number " + y;
            default -> "";
        };
    }

    static String select(long x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            case Long y when takes() -> "Long " + y;
            default -> "";
        };
    }

    static String select(float x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            case Object y when takes() -> "Object " + y;
            default -> "";
        };
    }

    static String select(double x) {
        return switch (x) {
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            default -> "";
        };
    }

    static String selectBox(Long x) {
        return switch (x) {
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            default -> "";
        };
    }

    static String selectObject(Object x) {
        return switch (x) {
            case boolean y when takes() -> "boolean " + y;
            case byte y when takes() -> "byte " + y;
            case short y when takes() -> "short " + y;
            case char y when takes() -> "char " + (int) y;
            case int y when takes() -> "int " + y;
            case long y when takes() -> "long " + y;
            case float y when takes() -> "float " + y;
            case double y when takes() -> "double " + y;
            case null, default -> "";
        };
    }

    static String constants(long whole, float single, Double boxed, boolean flag, Boolean boxedFlag) {
        return switch (whole) {
            case 1L -> "one ";
            case 0x100000001L -> "wide ";
            case long other -> "long ";
        } + switch (single) {
            case 0f -> "zero ";
            case -0f -> "minus zero ";
            case Float.NaN -> "NaN ";
            default -> "float ";
        } + switch (boxed) {
            case 0d -> "zero ";
            case Double.NaN -> "NaN ";
            case null -> "null ";
            default -> "double ";
        } + switch (flag) {
            case true -> "yes ";
            case false -> "no ";
        } + switch (boxedFlag) {
            case false -> "no";
            case boolean other -> "yes";
        };
    }

    static String narrow(char letter) {
        return switch (letter) {
            case 'a' -> "a";
            case byte ascii -> "ASCII " + ascii;
            case char other -> "other";
        };
    }

    public static void main(String[] args) {
        for (int x : new int[] {0, -1, 128, 32768, 65536, (1 << 24) + 1, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            System.out.println(tests(x) + matches(() -> select(x)));
            System.out.println(matches(() -> select((byte) x)) + matches(() -> select((short) x)));
            System.out.println(matches(() -> select((char) (x + 'a'))));
        }
        for (long x : new long[] {0, -129, 65535, 1L << 31, (1L << 32) + 1, (1L << 53) + 1, Long.MAX_VALUE, 1L << 63}) {
            System.out.println(tests(x) + matches(() -> select(x)) + matches(() -> selectBox(x)));
        }
        for (double x : new double[] {0, -0.0, -1, 0.1, 1.5, 40000, 0x1p31, 0x1p63, -0x1p63, 1e300, 1 / 0.0, 0 / 0.0}) {
            System.out.println(tests(x) + matches(() -> select(x)));
            System.out.println(tests((float) x) + matches(() -> select((float) x)));
        }
        for (Object x : new Object[] {true, (byte) 1, (short) 1, 'a', 1, 1L, 1f, 1d, "1", null}) {
            System.out.println(x + matches(() -> selectObject(x)));
        }
        System.out.println(constants(1, 0, 0d, true, true));
        System.out.println(constants(0x100000001L, -0f, -0d, false, false));
        System.out.println(constants(2, Float.NaN, Double.NaN, true, false));
        System.out.println(constants(2, 1, null, false, true));
        System.out.println(narrow('a') + ", " + narrow('b') + ", " + narrow('\u00e9'));
    }
}
