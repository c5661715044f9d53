package support;

/** Folds each column of many rows into one number, so that a wrong line of output names the operation. */
public final class Table {
    private final String title;
    private long[] digests;

    public Table(String title) {
        this.title = title;
    }

    public void add(long... row) {
        if (digests == null) {
            digests = new long[row.length];
        }
        for (int i = 0; i < row.length; i++) {
            long mixed = (digests[i] ^ row[i]) * 0x9e3779b97f4a7c15L + 1;
            digests[i] = mixed ^ mixed >>> 29;
        }
    }

    public void addFloats(float... row) {
        long[] bits = new long[row.length];
        for (int i = 0; i < row.length; i++) {
            bits[i] = Float.floatToIntBits(row[i]);
        }
        add(bits);
    }

    public void addDoubles(double... row) {
        long[] bits = new long[row.length];
        for (int i = 0; i < row.length; i++) {
            bits[i] = Double.doubleToLongBits(row[i]);
        }
        add(bits);
    }

    public void addTruths(boolean... row) {
        long[] bits = new long[row.length];
        for (int i = 0; i < row.length; i++) {
            bits[i] = row[i] ? 1 : 0;
        }
        add(bits);
    }

    public void print() {
        for (int i = 0; i < digests.length; i++) {
            System.out.println(title + " " + i + ": " + digests[i]);
        }
    }
}
