package java.sql;

import java.util.Arrays;

public class BatchUpdateException extends SQLException {
    /** Both are null if there are no counts. */
    private int[] updateCounts;
    private long[] longUpdateCounts;

    public BatchUpdateException() {
        this(null, null, 0, null);
    }

    public BatchUpdateException(int[] counts) {
        this(null, null, 0, counts);
    }

    public BatchUpdateException(String reason, int[] counts) {
        this(reason, null, 0, counts);
    }

    public BatchUpdateException(String reason, String state, int[] counts) {
        this(reason, state, 0, counts);
    }

    public BatchUpdateException(String reason, String state, int vendorCode, int[] counts) {
        super(reason, state, vendorCode);
        keep(widened(counts));
    }

    public BatchUpdateException(Throwable cause) {
        this((int[]) null, cause);
    }

    public BatchUpdateException(int[] counts, Throwable cause) {
        this(cause == null ? null : cause.toString(), counts, cause);
    }

    public BatchUpdateException(String reason, int[] counts, Throwable cause) {
        this(reason, null, 0, counts, cause);
    }

    public BatchUpdateException(String reason, String state, int[] counts, Throwable cause) {
        this(reason, state, 0, counts, cause);
    }

    public BatchUpdateException(String reason, String state, int vendorCode, int[] counts, Throwable cause) {
        this(reason, state, vendorCode, widened(counts), cause);
    }

    public BatchUpdateException(String reason, String state, int vendorCode, long[] counts, Throwable cause) {
        super(reason, state, vendorCode, cause);
        keep(counts);
    }

    private static long[] widened(int[] counts) {
        return counts == null ? null : Arrays.stream(counts).asLongStream().toArray();
    }

    private void keep(long[] counts) {
        if (counts != null) {
            longUpdateCounts = counts.clone();
            updateCounts = Arrays.stream(counts).mapToInt(count -> (int) count).toArray();
        }
    }

    public int[] getUpdateCounts() {
        return updateCounts == null ? null : updateCounts.clone();
    }

    public long[] getLargeUpdateCounts() {
        return longUpdateCounts == null ? widened(updateCounts) : longUpdateCounts.clone();
    }
}
