/** Small objects and arrays that die young. */
public class Allocation {
    static class Pair {
        final int number;
        final Object other;

        Pair(int number, Object other) {
            this.number = number;
            this.other = other;
        }
    }

    public static void main(String[] args) {
        Pair[] recent = new Pair[16];
        for (int i = 0; i < 100_000; i++) {
            recent[i & 15] = new Pair(i, new Pair(-i, new int[i & 7]));
        }
        System.out.println(recent[3].number + " " + ((int[]) ((Pair) recent[3].other).other).length);
    }
}
