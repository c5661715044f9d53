// no-stress: it allocates a hundred thousand objects
/** Two threads rewire small trees while making garbage, so that a heap of a few kilobytes is collected many times. */
public class Churn extends Thread {
    static final class Node {
        Node left;
        Node right;
        int[] values;

        Node(int depth, int seed) {
            values = new int[1 + seed % 5];
            values[values.length - 1] = seed;
            if (depth > 0) {
                left = new Node(depth - 1, seed * 3 % 1009);
                right = new Node(depth - 1, seed * 7 % 1009);
            }
        }

        int sum() {
            return values[values.length - 1] + (left == null ? 0 : left.sum() * 31 + right.sum());
        }
    }

    private int seed;
    private int checksum;

    Churn(int seed) {
        this.seed = seed;
    }

    @Override
    public void run() {
        Node root = new Node(4, seed);
        for (int round = 0; round < 4000; round++) {
            seed = seed * 75 % 65537;
            Node from = (seed & 1) == 0 ? root.left : root.right;
            Node to = (seed & 2) == 0 ? root.right : root.left;
            // Moves a subtree, whose only reference is then in an object that the collector may have passed.
            Node moved = from.left;
            from.left = new Node(2, seed);
            to.right = moved;
            checksum = checksum * 17 + root.sum();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Churn[] threads = {new Churn(1), new Churn(2)};
        for (Churn thread : threads) {
            thread.start();
        }
        for (Churn thread : threads) {
            thread.join();
            System.out.println(thread.checksum);
        }
    }
}
