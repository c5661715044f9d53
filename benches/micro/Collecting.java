/** Collections of a live tree, with gaps in it to close. */
public class Collecting {
    Collecting left, right;
    int[] payload = new int[2];

    static Collecting tree(int depth) {
        Collecting node = new Collecting();
        if (depth > 0) {
            node.left = tree(depth - 1);
            node.right = tree(depth - 1);
        }
        return node;
    }

    int size() {
        return left == null ? 1 : 1 + left.size() + right.size();
    }

    public static void main(String[] args) {
        Collecting root = tree(13);
        for (int round = 0; round < 20; round++) {
            Collecting node = root;
            for (int bit = 0; bit < 5; bit++) {
                node = (round >> bit & 1) == 0 ? node.left : node.right;
            }
            node.left = tree(7);
            System.gc();
        }
        System.out.println(root.size());
    }
}
