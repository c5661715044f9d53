package guest;

import java.util.function.Function;
import java.util.function.Supplier;

/** Has some state in its class. */
public class Counter implements Supplier<Object>, Function<Object, Object> {
    private static final StringBuilder TEXT = new StringBuilder("first");
    private static int count;

    @Override
    public Object get() {
        Supplier<String> text = () -> TEXT + " " + ++count;
        return text.get();
    }

    @Override
    public Object apply(Object other) {
        return other instanceof Counter ? "mine" : (Counter) other;
    }

    /** Leaves only its own frame to keep its class alive. */
    public static class Frame implements Runnable {
        @Override
        public void run() {
            throw new IllegalStateException("from a guest");
        }

        public static void main(Runnable[] task) {
            task[0].run();
            System.out.println("still running: " + new Counter().get());
        }
    }
}
