package guest;

import java.util.function.Supplier;

/** Classes that agree only if their loaders mean one class by {@code Token}. */
public class Shared {
    public static class Token {
        public int value = 7;
    }

    public static class Owner {
        public static Token field = new Token();

        public static Token give() {
            return new Token();
        }

        public static Token nothing() {
            return null;
        }

        public int take(Token token) {
            return token.value;
        }

        String quiet() {
            return "Owner.quiet";
        }

        protected static String guarded() {
            return "guarded";
        }

        public String callQuiet() {
            return quiet();
        }
    }

    static class Closed {}

    public static class ByField implements Supplier<Object> {
        @Override
        public Object get() {
            return new Token().value + Owner.field.value;
        }
    }

    public static class ByMethod implements Supplier<Object> {
        @Override
        public Object get() {
            return new Token().value + Owner.give().value;
        }
    }

    /** The constraint comes first, and the class that breaks it later. */
    public static class ByLaterLoad implements Supplier<Object> {
        @Override
        public Object get() {
            Object given = Owner.give();
            System.out.println("  was given a token");
            return new Token().value;
        }
    }

    public static class ByOverride extends Owner implements Supplier<Object> {
        @Override
        public int take(Token token) {
            return -token.value;
        }

        @Override
        public Object get() {
            return take(new Token());
        }
    }

    public static class Quiet extends Owner implements Supplier<Object> {
        @Override
        String quiet() {
            return "Quiet.quiet";
        }

        @Override
        public Object get() {
            return callQuiet() + " " + quiet() + " " + guarded();
        }
    }

    public static class CallsQuiet implements Supplier<Object> {
        @Override
        public Object get() {
            return new Owner().quiet();
        }
    }

    public static class CallsGuarded implements Supplier<Object> {
        @Override
        public Object get() {
            return Owner.guarded();
        }
    }

    public static class MakesClosed implements Supplier<Object> {
        @Override
        public Object get() {
            return new Closed() != null;
        }
    }

    public static class ExtendsClosed extends Closed {}
}
