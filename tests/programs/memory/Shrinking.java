// flags: -Xms8m
// no-stress: the data is too large to move at every allocation
/** Once a peak has died, the heap shrinks, keeps what is live, and can grow again. */
public class Shrinking {
    static byte[][] peak;

    public static void main(String[] args) {
        StringBuilder kept = new StringBuilder("kept");
        int hash = System.identityHashCode(kept);
        for (int round = 0; round < 2; round++) {
            peak = new byte[600][100_000];
            long high = Runtime.getRuntime().totalMemory();
            peak = null;
            for (int i = 0; i < 10; i++) {
                System.gc();
            }
            boolean shrank = Runtime.getRuntime().totalMemory() < high * 3 / 4;
            System.out.println(kept.append(round) + " " + (System.identityHashCode(kept) == hash) + " " + shrank);
        }
    }
}
