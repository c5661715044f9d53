import java.util.function.IntUnaryOperator;

/** Short methods behave, and show in stack traces, as if they were called, whether or not they were inlined. */
public class ShortMethods {
    static int calls;

    static class Shelf {
        int[] items = {4, 5};
        Shelf next;

        int first() { return items[0]; }
        int at(int index) { return items[index]; }
        long scaled(long factor, int index) { return factor * at(index); }
        Shelf next() { return next; }

        final int countThenDivide(Shelf other, int divisor) {
            calls++;
            return other.items.length
                    / divisor;
        }
    }

    /** Loaded only after the calls of the methods that it overrides have been translated. */
    static class Late extends Shelf {
        @Override
        int first() { return -1; }

        @Override
        Shelf next() { return this; }
    }

    static int outer(int[] items, int index) { return middle(items, index) + 1; }
    static int middle(int[] items, int index) { return inner(items, index + 1); }
    static int inner(int[] items, int index) { return items[index]; }
    static String text(Object object) { return (String) object; }
    static void put(Object[] array, Object object) { array[0] = object; }

    static void trace(Runnable body) {
        try {
            body.run();
            System.out.println("nothing thrown");
        } catch (RuntimeException e) {
            System.out.print(e.getClass().getSimpleName());
            for (StackTraceElement frame : e.getStackTrace()) {
                // The numbers of lambdas differ between compilers.
                System.out.print(" " + frame.getMethodName().replaceAll("\\$.*", "") + ":" + frame.getLineNumber());
            }
            System.out.println(" after " + calls);
        }
    }

    static String visit(Object kept, Shelf shelf) {
        return kept + " " + shelf.first() + " " + shelf.scaled(3, 1) + " " + (shelf.next() == shelf);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Shelf shelf = new Shelf(), none = args.length > 0 ? shelf : null;
        IntUnaryOperator half = divisor -> 10 / divisor;
        trace(() -> outer(shelf.items, 1));
        trace(() -> outer(null, 0));
        trace(() -> shelf.at(2));
        trace(() -> shelf.scaled(2, -1));
        trace(() -> none.first());
        trace(() -> none.countThenDivide(shelf, 1));
        trace(() -> shelf.countThenDivide(none, 1));
        trace(() -> shelf.countThenDivide(shelf, 0));
        trace(() -> shelf.next().next());
        trace(() -> text(shelf));
        trace(() -> put(new String[1], shelf));
        trace(() -> half.applyAsInt(0));

        System.out.println(visit("before", shelf));
        @SuppressWarnings("deprecation")
        Shelf late = (Shelf) Class.forName("ShortMethods$Late").newInstance();
        System.out.println(visit("after", late) + ", " + visit("still", shelf));
    }
}
