/** Garbage in few, large pieces: collections come often, yet the stress mode has few allocations to stop at. */
final class Litter {
    private static byte[] last;

    private Litter() {}

    static void drop(int kilobytes) {
        for (int i = 0; i < kilobytes; i += 4) {
            last = new byte[4096];
        }
    }
}
