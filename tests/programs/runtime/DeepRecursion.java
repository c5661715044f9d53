/** The default stack holds what programs written for HotSpot expect, and references survive its growth. */
public class DeepRecursion {
    static long descend(int depth, int[] kept) {
        if (depth == 0) {
            System.gc();
            return 0;
        }
        int[] own = depth % 100 == 0 ? new int[] {depth} : kept;
        return descend(depth - 1, own) + own[0];
    }

    public static void main(String[] args) {
        System.out.println(descend(6000, null));
    }
}
