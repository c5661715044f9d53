/** What does and does not initialise a class, and in which order. */
public class InitialisationOrder {
    static int note(String text) {
        System.out.println("  " + text);
        return 1;
    }

    interface Plain {
        int PLAIN = note("Plain");
    }

    interface Defaults {
        int DEFAULTS = note("Defaults");

        default void method() {}
    }

    interface Inheriting extends Defaults {
        int INHERITING = note("Inheriting");

        static void call() {}
    }

    interface Second {
        int SECOND = note("Second");

        default void other() {}
    }

    static class Parent {
        static int inherited = note("Parent");

        static void inheritedMethod() {}
    }

    static class Child extends Parent implements Plain, Second, Inheriting {
        static final int CONSTANT = 7;
        static int own = note("Child");

        Child(int argument) {
            note("constructor");
        }
    }

    static class Written {
        static long value = note("Written");
    }

    static class Empty {
        static int value = note("Empty");

        static void nothing(int argument) {}
    }

    static class Named {
        static int value = note("Named");
    }

    static class Silent extends Loud {}

    static class Loud {
        static int value = note("Loud");
    }

    static class Ping {
        static int early = 1;
        static int value = Pong.value + 10;
        static int late = 2;
    }

    static class Pong {
        static int value = Ping.early * 100 + Ping.late + Ping.value;
    }

    static class Above {
        static Below made = new Below();
        static int seen = Below.value;
    }

    static class Below extends Above {
        static int value = 5;
        int atBirth = value;
    }

    public static void main(String[] args) throws ClassNotFoundException {
        Object nothing = args;
        System.out.println("passive " + Child.CONSTANT + " " + new Child[1][1].length + " " + Child.class.getName()
                + " " + (nothing instanceof Child));
        System.out.println("inherited members");
        Child.inheritedMethod();
        Child.inherited++;
        System.out.println("new, before its arguments");
        new Child(note("argument"));
        System.out.println("interfaces");
        Inheriting.call();
        note("field " + Child.PLAIN);
        System.out.println("a store and a call, after their arguments");
        Written.value = note("value") + 1;
        Empty.nothing(note("argument"));
        System.out.println("by name, and for a subclass without an initialiser " + Written.value);
        Class.forName("[LInitialisationOrder$Named;");
        note("array");
        Class.forName("InitialisationOrder$Named");
        new Silent();
        System.out.println("cycles " + Ping.value + " " + Pong.value);
        System.out.println(Below.value + " " + Above.seen + " " + Above.made.atBirth);
    }
}
