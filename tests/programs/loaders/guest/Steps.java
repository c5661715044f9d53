package guest;

import java.util.function.Supplier;

/** Names a new class in each kind of instruction. */
public class Steps implements Supplier<Object> {
    public static class Base {}

    public interface Face {}

    public static class Made extends Base implements Face {}

    public static class Holder {
        public static int count = say("Holder is initialised");
    }

    public static class Called {
        public static void call() {}
    }

    public static class Tested {}

    public static class Cast {}

    public static class Element {}

    public static class Cell {}

    public static class Literal {}

    public static class Unused {}

    public static class Mentioned {}

    public static int say(String text) {
        System.out.println(text);
        return 1;
    }

    private static void take(Mentioned mentioned) {}

    @Override
    public Object get() {
        Object nothing = null;
        say("new");
        Object made = new Made();
        say("getstatic");
        int count = Holder.count;
        if (count == 0) {
            new Unused();
        }
        say("invokestatic");
        Called.call();
        say("instanceof and checkcast of null");
        count += nothing instanceof Tested ? 1 : 0;
        Cast cast = (Cast) nothing;
        say("instanceof");
        count += made instanceof Tested ? 1 : 0;
        say("anewarray");
        count += new Element[1].length;
        say("multianewarray");
        count += new Cell[1][1].length;
        say("ldc");
        made = Literal.class;
        say("a descriptor");
        take(null);
        return count;
    }
}
