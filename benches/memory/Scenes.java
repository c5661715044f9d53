import java.lang.ref.WeakReference;

/** Loads for the collectors. Each builds its live data, prints a line, and then runs the part that is measured. */
public class Scenes {
    /** Sixteen bytes. */
    static final class Node {
        Node left, right;
        int value;

        static Node tree(int depth) {
            Node node = new Node();
            node.value = depth;
            if (depth > 0) {
                node.left = tree(depth - 1);
                node.right = tree(depth - 1);
            }
            return node;
        }

        int sum() {
            return left == null ? value : value + left.sum() + right.sum();
        }
    }

    private static final int KB = 1 << 10;
    private static final int MB = 1 << 20;

    private static Node[] forest;
    private static int seed = 1999;
    private static int checksum;

    private static int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    /** The bytes in a tree and in the slot that holds it. */
    private static int bytes(int depth) {
        return 16 * ((2 << depth) - 1) + 4;
    }

    private static void plant(int liveBytes, int depth) {
        forest = new Node[liveBytes / bytes(depth)];
        for (int i = 0; i < forest.length; i++) {
            forest[i] = Node.tree(depth);
        }
    }

    /** Replaces trees at random, and makes as much again of short-lived garbage, under `frames` frames. */
    private static void change(int allocatedBytes, int depth, int frames) {
        if (frames > 0) {
            Node held = new Node();
            change(allocatedBytes, depth, frames - 1);
            checksum += held.value;
            return;
        }
        System.out.println("measure");
        int turnsPerReading = Math.max(1, KB / bytes(depth));
        for (int turns = allocatedBytes / bytes(depth) / 2; turns > 0; turns--) {
            if (turns % turnsPerReading == 0) {
                System.nanoTime();
            }
            int index = random(forest.length);
            checksum += forest[index].sum() + Node.tree(depth).sum();
            forest[index] = Node.tree(depth);
        }
    }

    /** Leaves the forest alone, and keeps the last `recentBytes` of what it allocates. */
    private static void survive(int allocatedBytes, int recentBytes) {
        Node[] recent = new Node[recentBytes / bytes(3)];
        System.gc();
        System.out.println("measure");
        for (int turn = 0; turn < allocatedBytes / bytes(3); turn++) {
            recent[turn % recent.length] = Node.tree(3);
        }
    }

    /** Makes 4 KB of garbage in each frame and calls the collector, with one weak reference about. */
    private static void play(int frames) {
        WeakReference<Node[]> weak = new WeakReference<>(forest);
        System.out.println("measure");
        for (int frame = 0; frame < frames; frame++) {
            checksum += Node.tree(7).value + weak.get().length;
            System.gc();
        }
    }

    /** Takes the scene's name, the live bytes, the depth of a tree, and the scene's own numbers. */
    public static void main(String[] args) {
        int[] numbers = new int[args.length];
        for (int i = 1; i < args.length; i++) {
            numbers[i] = Integer.parseInt(args[i]);
        }
        plant(numbers[1], numbers[2]);
        switch (args[0]) {
            case "change" -> change(numbers[3] * MB, numbers[2], numbers[4]);
            case "survive" -> survive(numbers[3] * MB, numbers[4]);
            case "play" -> play(numbers[3]);
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}
