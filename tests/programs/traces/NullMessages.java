// flags: -XX:+ShowCodeDetailsInExceptionMessages
// no-rom: an image has no bytecode to explain
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import probe.Probe;

/** What a NullPointerException says of the action that failed, and of what was null. */
@SuppressWarnings({"fallthrough", "empty"})
public class NullMessages {
    interface Shape {
        int area();
    }

    static class Node {
        static Node root;
        static Node[][] grid = new Node[2][2];
        Node next;
        Node[] children;
        int count;
        long total;
        double mean;
        String név;

        final int count() {
            return count;
        }

        int nextCount() {
            return next.count;
        }

        final int deepCount() {
            return count + next.count();
        }

        private void secret() {}

        Node next() {
            return next;
        }

        Node find(String a, Object b, StringBuilder c, String[][] d, long e, List<Object> f, Objects g, double[] h) {
            return null;
        }

        int ofThis() {
            return children[count].count;
        }

        int ofParameter(long wide, Node node) {
            return node.count;
        }
    }

    static class Leaf extends Node {}

    static class Quiet extends NullPointerException {}

    static int one = 1;
    static boolean yes = true;

    static <T> T none() {
        return null;
    }

    static Node nothing() {
        return null;
    }

    static int zero() {
        return 0;
    }

    static void show(String label, Probe.Action action) {
        try {
            action.run();
            System.out.println(label + ": returns");
        } catch (Throwable thrown) {
            System.out.println(label + ": " + Probe.escape(String.valueOf(thrown.getMessage())));
        }
    }

    static Object action(int which) throws Throwable {
        int[] ints = null;
        long[] longs = null;
        float[] floats = null;
        double[] doubles = null;
        Object[] objects = null;
        byte[] bytes = null;
        boolean[] booleans = null;
        char[] chars = null;
        short[] shorts = null;
        Node node = null;
        Shape shape = null;
        String text = null;
        Integer box = null;
        Throwable thrown = null;
        Thread.State state = null;
        List<String> list = null;
        switch (which) {
            case 0: return ints[0];
            case 1: return longs[one];
            case 2: return floats[0];
            case 3: return doubles[0];
            case 4: return objects[0];
            case 5: return bytes[0];
            case 6: return booleans[0];
            case 7: return chars[0];
            case 8: return shorts[0];
            case 9: ints[0] = 1; break;
            case 10: longs[0] = 1; break;
            case 11: floats[0] = 1; break;
            case 12: doubles[0] = 1; break;
            case 13: objects[0] = ""; break;
            case 14: bytes[0] = (byte) one; break;
            case 15: booleans[0] = true; break;
            case 16: chars[0] = (char) one; break;
            case 17: shorts[0] = 1; break;
            case 18: return ints.length;
            case 19: throw thrown;
            case 20: synchronized (node) { break; }
            case 21: return node.count;
            case 22: return node.total;
            case 23: node.mean = one; break;
            case 24: node.next = new Node(); break;
            case 25: return node.név;
            case 26: return node.count();
            case 27: return node.nextCount();
            case 28: node.secret(); break;
            case 29: return shape.area();
            case 30: return text.charAt(one);
            case 31: return text.length();
            case 32: return box + 1;
            case 33: return ints.clone();
            case 34: return objects.clone();
            case 35: return node.find("", "", null, null, 1, null, null, null);
            case 36: return node.getClass();
            case 37: for (String each : list) {} break;
            case 38: for (int each : ints) {} break;
            case 39: switch (text) { case "a": break; } break;
            case 40: node.total++; break;
            case 41: return longs[one] += 2;
            case 42: return node.total = longs == null ? 1 : 2;
            case 43: while (one < ints.length) {} break;
            case 44: if (ints[one] < one) {} break;
            case 45: return state.ordinal();
            default: throw null;
        }
        return null;
    }

    static int parameters(int first, Node second, double third, Node[] fourth, int which) {
        return which == 0 ? second.count : fourth[first].count;
    }

    static int assigned(Node node) {
        node = null;
        return node.count;
    }

    static int assignedAfter(Node node) {
        int count = node.count;
        node = null;
        return count;
    }

    static int assignedOnAPath(Node node) {
        if (!yes) {
            node = new Node();
        }
        return node.count;
    }

    static int assignedOnTheFirstPath(Node node) {
        if (!yes) {
            node = new Node();
        } else {
            one = 1;
        }
        return node.count;
    }

    static int assignedInALoop(Node node) {
        for (int i = 0; i < 5; i++) {
            node = node.next;
        }
        return 0;
    }

    static int assignedBeforeAHandler(Node node) {
        node = null;
        try {
            throw new Error();
        } catch (Error error) {
            return node.count;
        }
    }

    static void assignedBetween(Node node) {
        node.next = node = new Node();
    }

    static int incremented(Node[] nodes, int index) {
        index++;
        return nodes[index].count;
    }

    static int stored(Node[] nodes, int index) {
        index = one;
        return nodes[index].count;
    }

    static int far(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k, long l, long m,
            long n, long o, long p, long q, long r, long s, long t, long u, long v, long w, long x, long y, long z,
            long aa, long bb, long cc, long dd, long ee, int ff, Node near, Node far) {
        return near.count + far.count;
    }

    static int afterSwitches(int key, Node node) {
        switch (key) {
            case 1: case 2: case 3: one = 1;
        }
        switch (key) {
            case 1: case 1000: one = 1;
        }
        return node.count;
    }

    static Node chain(int length) {
        Node node = new Node();
        node.next = length > 1 ? chain(length - 1) : null;
        return node;
    }

    static void sources() {
        Node[] nodes = new Node[40000];
        int[] indices = {0, 0};
        byte[] small = {0};
        Node node = new Node();
        show("static", () -> Node.root.next());
        show("inherited static", () -> Leaf.root.next());
        show("inherited field", () -> new Leaf().next.next());
        show("field", () -> node.next.next());
        show("result", () -> nothing().next());
        show("cast result", () -> NullMessages.<Node>none().next());
        show("result with parameters", () -> node.find("", "", null, null, 1, null, null, null).next());
        show("field of a result", () -> chain(1).next.next());
        show("element of a result", () -> List.of(nodes, nodes).get(0)[0].next());
        show("element of a new array", () -> (new Node[1])[0].next());
        show("constant", () -> ((Node) null).next());
        show("indices", () -> Node.grid[1][one].next());
        show("byte index", () -> nodes[100].next());
        show("short index", () -> nodes[30000].next());
        show("large index", () -> nodes[39999].next());
        show("sum index", () -> nodes[one + 1].next());
        show("call index", () -> nodes[zero()].next());
        show("field index", () -> nodes[node.count].next());
        show("element index", () -> nodes[indices[indices[indices[indices[indices[indices[1]]]]]]].next());
        show("byte element index", () -> nodes[small[0]].next());
        show("length index", () -> nodes[small.length].next());
        show("converted index", () -> nodes[(int) node.total].next());
        show("either", () -> (yes ? node.next : Node.root).next());
        show("either, the same", () -> (yes ? node.next : node.next).next());
        show("field of either", () -> (yes ? node : Node.root).next.next());
        show("index of either", () -> nodes[yes ? 0 : 1].next());
        show("under either", () -> node.next.count = yes ? 0 : 1);
        show("assignment", () -> (node.next = nothing()).next());
        show("stored element", () -> (nodes[0] = Node.root).next());
        Node four = chain(4);
        Node five = chain(5);
        Node six = chain(6);
        show("four deep", () -> four.next.next.next.next.next());
        show("five deep", () -> five.next.next.next.next.next.next());
        show("six deep", () -> six.next.next.next.next.next.next.next());
        int[][][][][][][] deep = new int[1][1][1][1][1][1][];
        show("six dimensions", () -> deep[0][0][0][0][0][0][0]++);
        int[][][][][][] five2 = new int[1][1][1][1][1][];
        show("five dimensions", () -> five2[0][0][0][0][0][0]++);
    }

    static void variables() {
        show("this", () -> new Node().ofThis());
        show("after a wide parameter", () -> new Node().ofParameter(1, null));
        show("second parameter", () -> parameters(0, null, 0, null, 0));
        show("fourth parameter", () -> parameters(0, null, 0, new Node[1], 1));
        show("assigned", () -> assigned(null));
        show("assigned after", () -> assignedAfter(null));
        show("assigned on a path", () -> assignedOnAPath(null));
        show("assigned on the first path", () -> assignedOnTheFirstPath(null));
        show("assigned in a loop", () -> assignedInALoop(new Node()));
        show("assigned before a handler", () -> assignedBeforeAHandler(null));
        show("assigned between", () -> assignedBetween(null));
        show("incremented", () -> incremented(new Node[2], 0));
        show("stored", () -> stored(new Node[2], 0));
        for (Node near : new Node[] {null, new Node()}) {
            show("far", () -> far(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                    0, near, null));
        }
        show("after switches", () -> afterSwitches(1, null));
    }

    static NullPointerException caught() {
        try {
            Node.root.next();
            return null;
        } catch (NullPointerException exception) {
            return exception;
        }
    }

    static void whose() {
        Node node = new Node();
        show("in a short method", () -> node.nextCount());
        show("in a short method's callee", () -> node.deepCount());
        show("made", () -> { throw new NullPointerException(); });
        show("made with null", () -> { throw new NullPointerException(null); });
        show("made with text", () -> { throw new NullPointerException("text"); });
        show("subclass", () -> { throw new Quiet(); });
        show("required", () -> Objects.requireNonNull(null));
        show("native", () -> System.arraycopy(null, 0, null, 0, 0));
        Function<Node, Node> next = Node::next;
        show("method reference", () -> next.apply(null));
        Function<Node, Integer> count = Node::count;
        show("reference to a short method", () -> count.apply(null));
        Function<Node, Integer> deepCount = Node::deepCount;
        show("inside a referenced method", () -> deepCount.apply(node));
        ToIntFunction<Object> unboxing = ignored -> NullMessages.<Integer>none();
        show("unboxing in a lambda", () -> unboxing.applyAsInt(""));

        NullPointerException exception = caught();
        System.out.println(exception + " " + (exception.getMessage() == exception.getLocalizedMessage()));
        System.out.println(new RuntimeException(caught()).getMessage());
        System.out.println("filled in again: " + caught().fillInStackTrace());
        System.out.println("made, and filled in again: " + new NullPointerException().fillInStackTrace());
        exception = caught();
        exception.setStackTrace(new StackTraceElement[0]);
        System.out.println("with another trace: " + exception);
    }

    public static void main(String[] args) {
        for (int i = 0; i <= 46; i++) {
            int which = i;
            show("action " + i, () -> action(which));
        }
        sources();
        variables();
        whose();
    }
}
