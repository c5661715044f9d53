// release: 8
import java.util.function.Supplier;

/** What javac emits only for old targets: accessors, builders, and lambda bodies named as `invokespecial` handles. */
public class Java8 {
    interface Polite {
        String name();

        default Supplier<String> greeting() {
            return () -> "dear " + name();
        }
    }

    static class Parent {
        private int secret = 1;

        private Parent() {}

        Supplier<String> describe() {
            return () -> "parent " + secret;
        }
    }

    /** Its lambda's body has the same name as its parent's, and must not override that. */
    static class Child extends Parent {
        @Override
        Supplier<String> describe() {
            return () -> "child of " + super.describe().get();
        }
    }

    public static void main(String[] args) {
        Parent parent = new Child();
        parent.secret += 41;
        System.out.println(parent.describe().get());
        Polite polite = () -> "reader" + 1L + 'c' + 2.5f + null;
        System.out.println(polite.greeting().get());
        try (AutoCloseable resource = () -> System.out.println("closed")) {
            throw new IllegalStateException(String.valueOf(resource != null));
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }
}
