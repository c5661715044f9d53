import java.util.HashSet;
import java.util.List;

/** The methods that a record gets from a bootstrap method, and its constructors. */
public class Records {
    record Empty() {}

    record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}

    record Pair<A, B>(A first, B second) {}

    record Real(float f, double d) {}

    record Größe(int höhe) {}

    record Bytes(byte... values) {}

    record Range(int low, int high) implements Comparable<Range> {
        static final Range NONE = new Range(0);

        Range {
            if (low > high) {
                throw new IllegalArgumentException(low + " > " + high);
            }
            low = Math.max(low, 0);
        }

        Range(int both) {
            this(both, both);
        }

        /** The generated methods read the field, and not this. */
        @Override
        public int high() {
            return -1;
        }

        @Override
        public int compareTo(Range other) {
            return low - other.low;
        }
    }

    static All all(int changed) {
        return new All(changed == 0, (byte) (changed == 1 ? 1 : -1), changed == 2 ? 'a' : 'b',
                (short) (changed == 3 ? 1 : -300), changed == 4 ? 1 : 5, changed == 5 ? 1L << 32 : 0,
                changed == 6 ? 1 : 0.5f, changed == 7 ? 1 : 1e100, changed == 8 ? null : new String("text"));
    }

    public static void main(String[] args) {
        for (int changed = -1; changed < 9; changed++) {
            All one = all(changed);
            System.out.println(one + " " + one.hashCode() + " " + one.equals(all(-1)) + " " + one.equals(all(changed)));
        }
        record Local(Empty inner) {}
        Object[] samples = {
            new Empty(), new Local(new Empty()), new Pair<>(null, new Pair<>(1, List.of('x'))), new Größe(3),
            new Range(-4, 9), Range.NONE
        };
        for (Object each : samples) {
            System.out.println(each + " " + each.hashCode() + " " + each.equals(each) + " " + each.equals(null) + " "
                    + each.equals(samples[0]) + " " + each.getClass().isRecord());
        }
        System.out.println(new Real(Float.NaN, Double.NaN).equals(new Real(Float.NaN, Double.NaN)));
        System.out.println(new Real(0f, 0).equals(new Real(-0f, 0)) + " " + new Real(0, 0d).equals(new Real(0, -0d)));
        Bytes bytes = new Bytes((byte) 1);
        System.out.println(bytes.equals(new Bytes((byte) 1)) + " " + bytes.equals(new Bytes(bytes.values())));
        System.out.println(new HashSet<>(List.of(new Range(1), new Range(1, 1), new Range(2))).size());
        try {
            System.out.println(new Range(2, 1));
        } catch (IllegalArgumentException refused) {
            System.out.println(refused.getMessage());
        }
    }
}
