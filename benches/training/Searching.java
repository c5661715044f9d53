/** Recursion and backtracking: queens, permutations, towers and a game tree. */
public class Searching {
    static int queens(int row, int size, boolean[] columns, boolean[] rising, boolean[] falling) {
        if (row == size) return 1;
        int found = 0;
        for (int column = 0; column < size; column++) {
            if (columns[column] || rising[row + column] || falling[row - column + size]) continue;
            columns[column] = rising[row + column] = falling[row - column + size] = true;
            found += queens(row + 1, size, columns, rising, falling);
            columns[column] = rising[row + column] = falling[row - column + size] = false;
        }
        return found;
    }

    static void swap(int[] items, int i, int j) {
        int kept = items[i];
        items[i] = items[j];
        items[j] = kept;
    }

    static int derangements(int[] items, int placed) {
        if (placed == items.length) return 1;
        int found = 0;
        for (int i = placed; i < items.length; i++) {
            swap(items, placed, i);
            if (items[placed] != placed) found += derangements(items, placed + 1);
            swap(items, placed, i);
        }
        return found;
    }

    static int towers(int discs, int from, int to, int spare) {
        if (discs == 0) return 0;
        return towers(discs - 1, from, spare, to) + 1 + towers(discs - 1, spare, to, from);
    }

    static int ackermann(int m, int n) {
        if (m == 0) return n + 1;
        return n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1));
    }

    static int takeuchi(int x, int y, int z) {
        return y >= x ? z : takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
    }

    static long choose(int n, int k) {
        return k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    static int bestScore(int stones, int depth, int alpha, int beta) {
        if (stones <= 0) return -10;
        if (depth == 0) return stones % 7 - 3;
        for (int take = 1; take <= 4 && alpha < beta; take++) {
            alpha = Math.max(alpha, -bestScore(stones - take, depth - 1, -beta, -alpha));
        }
        return alpha;
    }

    public static void main(String[] args) {
        System.out.println(queens(0, 10, new boolean[10], new boolean[20], new boolean[20]));
        System.out.println(derangements(new int[] {0, 1, 2, 3, 4, 5, 6, 7, 8}, 0));
        System.out.println(towers(20, 0, 1, 2) + " " + ackermann(3, 8) + " " + takeuchi(24, 16, 8));
        int divisors = 0;
        for (int i = 1; i < 200000; i++) divisors += gcd(i, 360360);
        System.out.println(choose(22, 11) + " " + divisors + " " + bestScore(90, 13, -100, 100));
    }
}
