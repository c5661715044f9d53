/** Loads and stores in arrays of each width, and copies. */
public class ArrayAccess {
    public static void main(String[] args) {
        byte[] bytes = new byte[256];
        char[] chars = new char[256];
        long[] longs = new long[256];
        int[][] grid = new int[16][256];
        CharSequence[] texts = new CharSequence[256];
        texts[0] = "text";
        for (int round = 0; round < 800; round++) {
            for (int i = 1; i < bytes.length; i++) {
                bytes[i] = (byte) (bytes[i - 1] + round);
                chars[i] += (char) bytes[i];
                grid[round & 15][i] += chars[i];
                longs[i] = longs[i - 1] + grid[i & 15][i];
                texts[i] = texts[i - 1];
            }
            System.arraycopy(grid[0], 1, grid[1], 0, 255);
        }
        System.out.println(longs[255] + " " + texts[255]);
    }
}
