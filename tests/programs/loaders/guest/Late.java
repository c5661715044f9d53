package guest;

import java.util.function.Function;

/** Runs something in the middle of a method, and then uses a class. */
public class Late implements Function<Runnable, Object> {
    public static class Part {
        public int value = 41;

        public int next() {
            return ++value;
        }
    }

    @Override
    public Object apply(Runnable between) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            if (i == 1) {
                between.run();
            }
            if (i > 0) {
                sum += new Part().next();
            }
        }
        return sum;
    }
}
