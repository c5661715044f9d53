// flags: -ea
/** `assert`, when it is on. */
public class Assertions {
    interface Checked {
        static void positive(int value) {
            assert value > 0 : value;
        }
    }

    static void check(Runnable assertion) {
        try {
            assertion.run();
            System.out.println("holds");
        } catch (AssertionError failed) {
            System.out.println(failed + " " + failed.getCause());
        }
    }

    public static void main(String[] args) {
        boolean truth = args.length > 0;
        check(() -> Checked.positive(1));
        check(() -> Checked.positive(-1));
        check(() -> { assert truth; });
        check(() -> { assert truth : 'c'; });
        check(() -> { assert truth : 1L << 40; });
        check(() -> { assert truth : 0.5f; });
        check(() -> { assert truth : 0.25; });
        check(() -> { assert truth : truth; });
        check(() -> { assert truth : new IllegalStateException("why"); });
    }
}
