/** Comparisons of each type, and dense and sparse switches. */
public class Branches {
    public static void main(String[] args) {
        int seed = 1, score = 0;
        Object marker = null;
        for (long i = 0; i < 200_000; i++) {
            seed = seed * 1103515245 + 12345;
            int roll = seed >>> 24;
            if (roll < 64 || roll > 200 && marker != null) {
                score++;
            } else if (roll * 0.5 >= 60.0) {
                marker = marker == args ? null : args;
            }
            switch (roll & 3) {
                case 0 -> score += 2;
                case 1 -> score ^= 5;
                case 2 -> score--;
                default -> score += roll;
            }
            switch (roll) {
                case 1, 50 -> score += 7;
                case 100, 1000 -> score -= 3;
                case 250, 100_000 -> score >>= 1;
                default -> score++;
            }
        }
        System.out.println(score);
    }
}
