import base.Guarded;
import java.util.ArrayList;
import java.util.List;
import java.util.function.*;

/** Each kind of method reference, and each conversion between the interface's types and the method's. */
public class MethodReferences extends Guarded {
    interface ShortSource {
        short get();
    }

    interface ByteToDouble {
        double apply(byte value);
    }

    interface Named {
        static String make() {
            return "static in an interface";
        }

        default String name() {
            return "default";
        }
    }

    static final class Pair implements Named {
        private final String text;

        private Pair(long first, double second) {
            text = first + "/" + second;
        }

        private String text() {
            return text;
        }
    }

    final class Inner {
        final int value = count;
    }

    static final class Late {
        static {
            System.out.println("initialising Late");
        }

        static int get() {
            return 1;
        }
    }

    static long widened(long value) {
        return value + 1;
    }

    static float floated(float value) {
        return value / 2;
    }

    static <T> T same(T value) {
        return value;
    }

    static int sum(int... values) {
        return values[0] + values[1];
    }

    @Override
    protected String greet(String name) {
        return "hi " + name;
    }

    void kinds() {
        BiFunction<Long, Double, Pair> constructor = Pair::new;
        Function<Pair, String> unbound = Pair::text;
        Pair pair = constructor.apply(1L, 2.0);
        Supplier<String> bound = pair::name;
        Function<Named, String> onInterface = Named::name;
        Function<Named, Boolean> ofObject = Named.class::isInstance;
        Supplier<String> inInterface = Named::make;
        System.out.println(unbound.apply(pair) + " " + bound.get() + " " + onInterface.apply(pair));
        System.out.println(ofObject.apply(pair) + " " + inInterface.get());

        UnaryOperator<String> virtual = this::greet;
        UnaryOperator<String> inherited = super::greet;
        IntUnaryOperator guarded = Guarded::twice;
        Supplier<Inner> inner = Inner::new;
        System.out.println(virtual.apply("a") + " " + inherited.apply("b"));
        System.out.println(guarded.applyAsInt(inner.get().value));
        Function<Guarded, String> bridged = Guarded::inherited;
        Function<Guarded, String> fixed = Guarded::fixed;
        System.out.println(bridged.apply(this) + ", " + fixed.apply(this));

        IntFunction<long[][]> array = long[][]::new;
        UnaryOperator<int[]> copy = int[]::clone;
        Function<int[], Class<?>> type = int[]::getClass;
        ToIntFunction<StringBuilder> length = StringBuilder::length;
        Function<List<String>, String> text = List::toString;
        IntBinaryOperator varargs = MethodReferences::sum;
        System.out.println(array.apply(3).length + " " + copy.apply(new int[] {4})[0] + " " + type.apply(new int[0]));
        System.out.println(length.applyAsInt(new StringBuilder("abc")) + text.apply(List.of("x")));
        System.out.println(varargs.applyAsInt(1, 2));
    }

    static void conversions() {
        IntToLongFunction intToLong = MethodReferences::widened;
        Function<Integer, Long> unboxAndWiden = MethodReferences::widened;
        Function<Character, Object> charToFloat = MethodReferences::floated;
        LongToDoubleFunction longToFloat = MethodReferences::floated;
        ByteToDouble byteToLong = MethodReferences::widened;
        System.out.println(intToLong.applyAsLong(-5) + " " + unboxAndWiden.apply(-7) + " " + charToFloat.apply('a'));
        System.out.println(longToFloat.applyAsDouble((1L << 40) + 1) + " " + byteToLong.apply((byte) -3));

        IntUnaryOperator throughObject = MethodReferences::same;
        Predicate<Boolean> truth = MethodReferences::same;
        ToDoubleFunction<Long> longToDouble = MethodReferences::same;
        IntFunction<Object> boxed = MethodReferences::same;
        ShortSource shorts = List.of((short) 9).iterator()::next;
        ToLongFunction<String> parsed = Integer::valueOf;
        System.out.println(throughObject.applyAsInt(1000) + " " + truth.test(true));
        System.out.println(longToDouble.applyAsDouble(3L));
        System.out.println(boxed.apply(1).getClass() + " " + shorts.get() + " " + parsed.applyAsLong("-12"));

        List<String> list = new ArrayList<>();
        Consumer<String> dropsBoolean = list::add;
        LongConsumer dropsLong = MethodReferences::widened;
        dropsBoolean.accept("kept");
        dropsLong.accept(1);
        System.out.println(list);
        try {
            unboxAndWiden.apply(null);
        } catch (NullPointerException thrown) {
            System.out.println("null cannot be unboxed");
        }
    }

    static void timing(String missing) {
        IntSupplier late = Late::get;
        System.out.println("referred to Late");
        System.out.println(late.getAsInt());
        try {
            IntSupplier bound = missing::length;
            System.out.println("bound " + (bound != null));
        } catch (NullPointerException thrown) {
            System.out.println("a null receiver fails at once");
        }
    }

    public static void main(String[] args) {
        new MethodReferences().kinds();
        conversions();
        timing(null);
    }
}
