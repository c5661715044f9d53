// flags: -Xmx1m
// no-hotspot: the sizes of objects are kvm's
// no-stress: it allocates the heap many times over

/** Runs on with live data at 90% of the limit, and then finds room for one large array among the holes. */
public class NearlyFull {
    /** Twenty-two elements, a header and a length, and the slot that refers to them. */
    private static final int RECORD_BYTES = 100;

    public static void main(String[] args) {
        int limit = (int) Runtime.getRuntime().maxMemory();
        int[][] records = new int[limit / 10 * 9 / RECORD_BYTES][];
        for (int turn = 0; turn < 10 * records.length; turn++) {
            int index = (int) (turn * 7919L % records.length);
            records[index] = new int[22];
            records[index][21] = index;
        }
        for (int i = 0; i < records.length; i += 2) {
            records[i] = null;
        }
        byte[] large = new byte[limit / 2];
        int whole = 0;
        for (int i = 1; i < records.length; i += 2) {
            whole += records[i][21] == i ? 1 : 0;
        }
        System.out.println(whole + " of " + records.length + " records beside " + large.length + " bytes");
    }
}
