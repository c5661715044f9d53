package probe;

import java.util.Arrays;

/** Prints what expressions give or throw. */
public final class Probe {
    private Probe() {}

    /** An expression. */
    public interface Value {
        Object get() throws Throwable;
    }

    /** A statement. */
    public interface Action {
        void run() throws Throwable;
    }

    public static void show(String label, Value value) {
        System.out.println(label + ": " + outcome(value, true));
    }

    /** For exceptions whose message is the VM's own choice. */
    public static void showKind(String label, Action action) {
        System.out.println(label + ": " + outcome(() -> {
            action.run();
            return "returns";
        }, false));
    }

    public static String outcome(Value value, boolean withMessage) {
        try {
            return escape(describe(value.get()));
        } catch (Throwable thrown) {
            return withMessage ? escape(thrown.toString()) : thrown.getClass().getName();
        }
    }

    private static String describe(Object value) {
        if (value instanceof char[]) {
            return new String((char[]) value);
        }
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    public static String escape(String text) {
        StringBuilder result = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (c >= ' ' && c <= '~') {
                result.append(c);
            } else {
                result.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            }
        }
        return result.toString();
    }
}
