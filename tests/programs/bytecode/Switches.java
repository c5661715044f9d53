import support.Edges;

/** Both switch instructions at the ends of the int range, and loops of every shape. */
@SuppressWarnings("fallthrough")
public class Switches {
    static final int MIN = Integer.MIN_VALUE;
    static final int MAX = Integer.MAX_VALUE;

    public static void main(String[] args) {
        for (int key : Edges.INTS) {
            System.out.println(key + ": " + dense(key) + " " + lowest(key) + " " + highest(key) + " " + sparse(key));
        }
        System.out.println(loops(0) + " " + loops(1) + " " + loops(9) + " " + machine(5));
    }

    static int dense(int key) {
        int sum = 0;
        switch (key) {
            case -2: sum += 1;
            case -1: sum += 10; break;
            default: sum += 100;
            case 1: sum += 1000; break;
            case 2: case 3: return -1;
        }
        switch (key) {}
        switch (key) {
            default: return sum;
        }
    }

    static int lowest(int key) {
        return switch (key) { case MIN -> 1; case MIN + 1 -> 2; case MIN + 2 -> 3; default -> 0; };
    }

    static int highest(int key) {
        return switch (key) { case MAX - 2 -> 1; case MAX - 1 -> 2; case MAX -> 3; default -> 0; };
    }

    /** The switch runs with a value below it on the stack. */
    static long sparse(int key) {
        return (long) key * switch (key) {
            case MIN -> 2; case -32769 -> 3; case -1 -> 5; case 64 -> 7; case 65536 -> 11; case MAX -> 13; default -> 1;
        };
    }

    static int loops(int n) {
        int sum = 0, i = 0;
        do {
            sum += 3;
        } while (++i < n);
        while (i-- > 0) {
            sum ^= i;
        }
        outer:
        for (int a = 0; a < n && sum < 1000; a++) {
            for (long b = n; b > 0 || a == 7; b -= 2) {
                if (b == 3) {
                    continue outer;
                } else if (a * b > 50) {
                    break outer;
                }
                sum += a;
            }
        }
        for (double x = n; !(x < 0.5); x /= 2) {
            sum++;
        }
        for (int top = MAX - n; top > 0; top++) {
            sum++;
        }
        return sum;
    }

    static int machine(int steps) {
        for (int state = 0, trail = 0; ; trail = trail * 3 + state) {
            switch (state) {
                case 0: state = 2; continue;
                case 1: state = steps-- > 0 ? 0 : 3; continue;
                case 2: state = 1; continue;
                default: return trail;
            }
        }
    }
}
