// no-stress: its arrays take megabytes
// flags: -Xmx96m
import java.util.Arrays;

/** A large array is zeroed in steps, over memory that has been used, while another thread allocates and collects. */
public class LargeArrays {
    static final int BYTES = 3 << 20;
    static volatile boolean isDone;
    static Object kept;

    public static void main(String[] args) throws InterruptedException {
        Thread other = new Thread(() -> {
            for (int round = 0; !isDone; round++) {
                long[] junk = new long[500];
                Arrays.fill(junk, -1);
                kept = junk;
                if (round % 2000 == 0) {
                    System.gc();
                }
            }
        });
        other.start();
        for (int round = 1; round <= 3; round++) {
            byte[] bytes = new byte[round * BYTES + round];
            System.out.println(bytes.length + " " + Arrays.hashCode(bytes));
            Arrays.fill(bytes, (byte) 0x55);
            bytes = null;
            String[] strings = new String[BYTES / 4 + round];
            System.out.println(strings.getClass().getName() + " " + strings.length + " " + Arrays.hashCode(strings));
            Arrays.fill(strings, "used");
            Object[] longer = Arrays.copyOf(strings, strings.length + 7);
            System.out.println(longer.getClass().getName() + " " + Arrays.hashCode(longer) + " " + Arrays.hashCode(longer.clone()));
            long[][] rows = new long[2][BYTES / 8 + round];
            System.out.println(rows[1].length + " " + Arrays.deepHashCode(rows) + " " + (rows[0] == rows[1]));
            Arrays.fill(rows[0], -1);
        }
        isDone = true;
        other.join();
    }
}
