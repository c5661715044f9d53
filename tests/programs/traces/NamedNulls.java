// flags: -XX:+ShowCodeDetailsInExceptionMessages
// local-names: the messages use them
// no-rom: an image has no bytecode to explain
import java.util.List;
import probe.Probe;

/** What was null, in a class that has the names of its local variables. */
public class NamedNulls {
    static class Broken {
        static int[] table;
        static int size = table.length;
    }

    NamedNulls next;
    int count;

    NamedNulls() {}

    NamedNulls(NamedNulls original) {
        count = original.count;
    }

    int ofThis() {
        return next.count;
    }

    static int reused(int which) {
        if (which == 0) {
            String first = null;
            return first.length();
        }
        for (int row = 0; row < 1; row++) {
            long wide = row;
            int[][] second = new int[1][];
            which += second[row][(int) wide];
        }
        return which;
    }

    static int assigned(String text) {
        text = null;
        return text.length();
    }

    static int unnamed(int[] numbers) {
        for (int number : numbers) {
            return number;
        }
        return 0;
    }

    public static void main(String[] args) {
        List<String> captured = null;
        Probe.show("this", () -> new NamedNulls().ofThis());
        Probe.show("constructor", () -> new NamedNulls(null));
        Probe.show("first in a slot", () -> reused(0));
        Probe.show("second in a slot", () -> reused(1));
        Probe.show("assigned", () -> assigned(""));
        Probe.show("the compiler's own", () -> unnamed(null));
        Probe.show("captured", () -> captured.size());
        try {
            System.out.println(Broken.size);
        } catch (ExceptionInInitializerError error) {
            System.out.println("initialiser: " + error.getCause());
        }
    }
}
