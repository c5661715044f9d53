// no-rom: it reflects
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** Method.invoke of static, virtual, interface and private methods, and Constructor.newInstance. */
public class Invoking {
    public interface Named {
        String name();
    }

    public static class Counter implements Named {
        private int count;

        public Counter(int count) {
            this.count = count;
        }

        public static int mix(int value, int other) {
            return value ^ other >>> 3;
        }

        public long add(long amount) {
            return count += (int) amount;
        }

        @Override
        public String name() {
            return "counter";
        }

        private void step() {
            count++;
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Constructor<Counter> make = Counter.class.getConstructor(int.class);
        Method mix = Counter.class.getMethod("mix", int.class, int.class);
        Method add = Counter.class.getMethod("add", long.class);
        Method name = Named.class.getMethod("name");
        Method step = Counter.class.getDeclaredMethod("step");
        step.setAccessible(true);
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long total = 0;
        for (int i = 0; i < rounds; i++) {
            Counter counter = make.newInstance(i);
            step.invoke(counter);
            total += (Long) add.invoke(counter, mix.invoke(null, i, 77)) + ((String) name.invoke(counter)).length();
        }
        System.out.println(total);
    }
}
