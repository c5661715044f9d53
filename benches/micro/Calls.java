/** Static, recursive, virtual and interface calls, at sites that see one class and several. */
public class Calls {
    interface Step {
        int apply(int value);
    }

    abstract static class Base implements Step {
        int twice(int value) {
            return apply(apply(value));
        }
    }

    static class Add extends Base {
        public int apply(int value) {
            return value + 3;
        }
    }

    static class Mix extends Base {
        public int apply(int value) {
            return value ^ value >>> 3;
        }

        @Override
        int twice(int value) {
            return super.twice(value) + 1;
        }
    }

    static int sumTo(int n) {
        return n == 0 ? 0 : n + sumTo(n - 1);
    }

    public static void main(String[] args) {
        Base[] steps = {new Add(), new Mix()};
        Step only = steps[0];
        int value = 0;
        for (int i = 0; i < 100_000; i++) {
            Step either = steps[i & 1];
            value = steps[i >> 1 & 1].twice(either.apply(only.apply(value))) + sumTo(i & 7);
        }
        System.out.println(value);
    }
}
