// no-stress: makes two million objects

/** Marking a list of a million nodes, linked through either field, and hashes that survive the move. */
public class LongList {
    LongList left;
    LongList right;

    public static void main(String[] args) {
        LongList head = null;
        int hashes = 0;
        for (int i = 0; i < 1_000_000; i++) {
            LongList garbage = new LongList(), node = new LongList();
            garbage.left = node;
            if (i % 3 == 0) {
                node.left = head;
            } else {
                node.right = head;
            }
            head = node;
            hashes += i % 1000 == 0 ? node.hashCode() : 0;
        }
        System.gc();
        int count = 0;
        for (; head != null; head = head.left != null ? head.left : head.right) {
            hashes -= ++count % 1000 == 0 ? head.hashCode() : 0;
        }
        System.out.println(count + " " + hashes);
    }
}
