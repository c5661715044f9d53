/** Instance and static fields of each width, and type tests. */
public class Fields {
    static int total;
    static Object last;

    int count;
    long sum;
    byte low;
    double mean;
    Fields next;

    public static void main(String[] args) {
        Fields node = new Fields();
        node.next = new Fields();
        node.next.next = node;
        last = node;
        for (int i = 0; i < 200_000; i++) {
            node.count++;
            node.sum += node.next.count;
            node.low = (byte) (node.low + i);
            node.mean = (node.mean + node.low) / 2;
            total += node.low;
            if (last instanceof Fields) {
                ((Fields) last).next = node;
            }
            last = node;
            node = node.next;
        }
        System.out.println(total + " " + node.sum + " " + (int) node.mean);
    }
}
