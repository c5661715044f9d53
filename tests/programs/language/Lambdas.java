import java.io.Serializable;
import java.util.concurrent.Callable;
import java.util.function.*;

/** Capturing, identity, intersection types, bridges, and what lambdas do to stack traces and initialisation. */
public class Lambdas {
    interface Step {
        Step call();
    }

    interface Marker {}

    interface Wide {
        String apply(boolean z, byte b, char c, short s, int i, long j, float f, double d);
    }

    interface General<T> {
        T get(T value);
    }

    interface Specific {
        String get(String value);
    }

    interface Both extends General<String>, Specific {}

    interface Greeter {
        String name();

        default Supplier<String> greeting() {
            return () -> salute() + name();
        }

        private String salute() {
            return "dear ";
        }

        static Greeter of(String name) {
            return () -> name;
        }
    }

    interface Initialised {
        int ANSWER = announce("Initialised");

        int get();

        default int next() {
            return get() + 1;
        }
    }

    interface Untouched {
        int ANSWER = announce("Untouched");

        int get();
    }

    private int counter = 10;
    private final IntSupplier next = () -> ++counter;

    static int announce(String name) {
        System.out.println("initialising " + name);
        return 42;
    }

    static Runnable constant() {
        return () -> {};
    }

    static IntSupplier capturing(int value) {
        return () -> value;
    }

    static Step again() {
        return () -> again();
    }

    static Supplier<String> captureAll(boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] a) {
        return () -> z + " " + b + " " + c + " " + s + " " + i + " " + j + " " + f + " " + d + " " + a[0];
    }

    static void captures() throws Exception {
        int[] array = {1};
        Supplier<String> all = captureAll(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, 0.5f, -0.25, array);
        array[0] = 2;
        System.out.println(all.get());
        Wide wide = (z, b, c, s, i, j, f, d) -> captureAll(z, b, c, s, i, j, f, d, array).get();
        System.out.println(wide.apply(false, (byte) 1, 'x', (short) 2, 3, 4, 5, 6));
        Lambdas self = new Lambdas();
        System.out.println(self.next.getAsInt() + " " + self.next.getAsInt() + " " + self.counter);
        IntFunction<LongFunction<DoubleUnaryOperator>> curried = a -> b -> c -> a + b * c;
        System.out.println(curried.apply(1).apply(2).applyAsDouble(3.5));
        Callable<String> named = () -> "call";
        System.out.println(named.call() + " " + (again().call() == again()));
        System.out.println(Greeter.of("reader").greeting().get());
    }

    static void identity() {
        System.out.println("one instance: " + (constant() == constant()));
        System.out.println("new instances: " + (capturing(1) != capturing(1)));
        Class<?> type = capturing(1).getClass();
        System.out.println("one class: " + (type == capturing(2).getClass()));
        System.out.println(type.getName().startsWith("Lambdas$$Lambda") + " " + type.getSuperclass());
        try {
            System.out.println(Class.forName(type.getName()));
        } catch (ClassNotFoundException hidden) {
            System.out.println("the class has no name to be found by");
        }
    }

    static void intersections() {
        Object plain = (Runnable) () -> {};
        Object marked = (Runnable & Marker & Serializable) () -> {};
        for (Object each : new Object[] {plain, marked}) {
            System.out.println((each instanceof Marker) + " " + (each instanceof Serializable));
        }
        Both both = value -> value + "!";
        System.out.println(((General<String>) both).get("general") + ((Specific) both).get("specific"));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void failures() {
        Function<String, Integer> length = text -> text.length();
        try {
            ((Function) length).apply(7);
        } catch (ClassCastException wrongType) {
            System.out.println("a raw call is checked");
        }
        try {
            length.apply(null);
        } catch (NullPointerException thrown) {
            for (StackTraceElement frame : thrown.getStackTrace()) {
                System.out.println(frame.getMethodName().replaceAll("[0-9]", "") + ":" + frame.getLineNumber());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        captures();
        identity();
        intersections();
        failures();
        Untouched untouched = () -> 1;
        Initialised initialised = () -> 2;
        System.out.println("made both");
        System.out.println(untouched.get() + initialised.next());
    }
}
