/** The `+` of strings, which javac leaves to a bootstrap method. */
public class Concatenation {
    static final class Text {
        private final String text;

        Text(String text) {
            this.text = text;
        }

        @Override
        public String toString() {
            System.out.println("converting " + text);
            return text;
        }
    }

    static void each(boolean z, byte b, char c, short s, int i, long j, float f, double d) {
        System.out.println("" + z + b + c + s + i + j + f + d);
        for (String alone : new String[] {"" + z, "" + b, "" + c, s + "", "" + i, "" + j, "" + f, "" + d}) {
            System.out.print("[" + alone + "]");
        }
        System.out.println(i + j + "=" + i + j + 'c' + (char) (c + 1) + (c + 1));
    }

    static void references(String nothing, Object object, Integer boxed, char[] chars) {
        System.out.println(nothing + nothing + object + boxed + null);
        System.out.println(("" + chars).startsWith("[C@"));
        System.out.println(new Text("first") + " and " + new Text(null));
        String text = "text";
        String empty = "";
        System.out.println("new strings: " + (text + empty != text) + " " + ("" + text != text));
        Object sum = 1;
        sum += "2";
        String[] parts = {null};
        parts[0] += 3.0;
        System.out.println(sum + parts[0]);
    }

    /** The first two characters are tags in a recipe, so text that holds them is passed apart. */
    static void constants(int i) {
        String text = "\1" + i + "a\2b" + i + "\0" + i + "é" + i + "€" + i + "\ud83d" + i + "😀";
        for (char unit : text.toCharArray()) {
            System.out.print(Integer.toHexString(unit) + " ");
        }
        System.out.println();
        System.out.print("""
            a block
              of "text" \
            with\s""" + i + "\n");
    }

    /** More than the 200 slots that one call site may take. */
    static String many(long a) {
        return "" + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a
                + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a
                + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a
                + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a;
    }

    public static void main(String[] args) {
        each(true, (byte) -128, 'a', (short) -32768, Integer.MIN_VALUE, Long.MIN_VALUE, 1e10f, Double.MIN_VALUE);
        each(false, (byte) 0, '0', (short) 1, 2, 3, Float.NaN, -0.0);
        references(null, new StringBuilder("builder"), 7, new char[] {'x'});
        constants(7);
        System.out.println(many(7) + " " + many(Long.MIN_VALUE).length());
        String growing = "ab";
        for (int i = 0; i < 12; i++) {
            growing = growing + "," + growing;
        }
        System.out.println(growing.length() + " " + growing.hashCode());
    }
}
