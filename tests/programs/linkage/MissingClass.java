// no-rom: it loads a class by name that cannot be linked
import static support.Expect.failure;

import lib.Gone;

/** A missing class harms only the code that reaches it. */
public class MissingClass {
    static class Orphan extends Gone {}

    static class Mentions {
        Gone field;

        Gone pass(Gone it) {
            return field = it;
        }

        String branch(boolean reach) {
            if (reach) {
                Gone.call();
            }
            return "not reached";
        }
    }

    public static void main(String[] args) {
        Object some = "some", none = null;
        failure("new", () -> new Gone(), "lib/Gone");
        failure("call", () -> Gone.call(), "lib/Gone");
        failure("field", () -> Gone.field++, "lib/Gone");
        failure("array", () -> System.out.println(new Gone[0].length), "lib/Gone");
        failure("arrays", () -> System.out.println(new Gone[1][1].length), "lib/Gone");
        failure("literal", () -> Gone.class.getName(), "lib/Gone");
        failure("instanceof", () -> System.out.println(some instanceof Gone), "lib/Gone");
        failure("cast", () -> { Gone it = (Gone) some; }, "lib/Gone");
        failure("instanceof of null", () -> System.out.println(none instanceof Gone));
        failure("cast of null", () -> { Gone it = (Gone) none; });
        failure("superclass", () -> new Orphan(), "lib/Gone");
        failure("by name", () -> Class.forName("lib.Gone"), "lib.Gone");
        failure("superclass by name", () -> Class.forName("MissingClass$Orphan"), "lib/Gone");
        Mentions it = new Mentions();
        System.out.println((it.pass(null) == null) + " " + it.branch(false));
        failure("branch", () -> it.branch(true), "lib/Gone");
        System.out.println(it.branch(false));
    }
}
