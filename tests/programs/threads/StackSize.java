// no-stress: the stack is too deep to scan at every allocation
/** A thread that asks for a large stack gets it. */
public class StackSize {
    static long sum(int n) {
        return n == 0 ? 0 : n + sum(n - 1);
    }

    public static void main(String[] args) {
        new Thread(null, () -> System.out.println(sum(500_000)), "deep", 1 << 28).start();
    }
}
