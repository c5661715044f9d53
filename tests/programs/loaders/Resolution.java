// no-rom: it defines classes
import static support.Isolated.patched;
import static support.Isolated.show;

import java.util.function.Function;
import java.util.function.Supplier;
import probe.Probe;
import support.Isolated;

/** When the VM asks a program's loader for a class, and what it does with the answer. */
public class Resolution {
    private static final String PART = "guest.Late$Part";

    public static void main(String[] args) throws Exception {
        Isolated logging = new Isolated("logging");
        logging.logs = true;
        show("steps", () -> logging.run("guest.Steps"));
        show("steps again", () -> logging.run("guest.Steps"));
        lateClasses();
        twoOfOneName();
        constraints();
        packages();
        hierarchies();
    }

    private static void lateClasses() throws Exception {
        Isolated late = new Isolated("late");
        late.special.put(PART, new ClassNotFoundException("not yet"));
        Function<Runnable, Object> code = late.make("guest.Late");
        show("defined while its user runs", () -> code.apply(() -> late.define(PART, Isolated.bytes(PART))));

        Object[] answers = {new ClassNotFoundException("gone"), new IllegalStateException("broken"), null, String.class};
        for (Object answer : answers) {
            Isolated loader = new Isolated("failing");
            loader.special.put(PART, answer);
            Function<Runnable, Object> user = loader.make("guest.Late");
            show("the loader answers " + answer, () -> withCause(user));
            show("  forName", () -> Class.forName(PART, false, loader));
            loader.special.clear();
            show("  forName once it is there", () -> Class.forName(PART, false, loader));
            show("  the same instruction", () -> withCause(user));
        }
    }

    private static Object withCause(Function<Runnable, Object> user) {
        try {
            return user.apply(() -> {});
        } catch (LinkageError error) {
            return error + " from " + (error.getCause() == null ? null : error.getCause().getClass());
        }
    }

    private static void twoOfOneName() throws Exception {
        Isolated one = new Isolated("one");
        Isolated two = new Isolated("two");
        two.special.put("guest.Counter", patched("guest.Counter", "first", "other"));
        Function<Object, Object> first = one.make("guest.Counter");
        Supplier<Object> second = two.make("guest.Counter");
        show("statics", () -> one.run("guest.Counter") + ", " + one.run("guest.Counter") + ", " + second.get());
        show("own instance", () -> first.apply(first));
        show("the other's", () -> first.apply(second));
        show("the class path's", () -> (guest.Counter) (Object) first);
        Class<?> array = Class.forName("[[Lguest.Counter;", false, two);
        show("array", () -> array.getClassLoader().getName() + " " + (array == Class.forName(array.getName(), false, one)));
        show("forName in a guest", () -> one.run("guest.Family$Finds") + " " + two.run("guest.Family$Finds"));
        Isolated asking = new Isolated("asking");
        asking.special.put("guest.Counter", one);
        show("found by loadClass", () -> asking.loadClass("guest.Counter") + " " + asking.loaded("guest.Counter"));
        show("found by the VM", () -> Class.forName("guest.Counter", false, asking) + " " + asking.loaded("guest.Counter"));
        Probe.showKind("defined after it was found", () -> asking.define(null, Isolated.bytes("guest.Counter")));
    }

    /** A loader that takes {@code Owner} and {@code Closed} from another. */
    private static Isolated borrower(boolean sharesToken) throws Exception {
        Isolated lender = new Isolated("lender");
        Class.forName("guest.Shared$Owner", true, lender);
        Isolated borrower = new Isolated("borrower");
        borrower.special.put("guest.Shared$Owner", lender);
        borrower.special.put("guest.Shared$Closed", lender);
        if (sharesToken) {
            borrower.special.put("guest.Shared$Token", lender);
        }
        return borrower;
    }

    private static void constraints() {
        for (String user : new String[] {"ByField", "ByMethod", "ByLaterLoad", "ByOverride"}) {
            show(user + " with one Token", () -> borrower(true).run("guest.Shared$" + user));
            Probe.showKind(user + " with two", () -> borrower(false).run("guest.Shared$" + user));
        }
    }

    private static void packages() {
        for (String user : new String[] {"Quiet", "CallsQuiet", "CallsGuarded", "MakesClosed"}) {
            show(user + " in one loader", () -> new Isolated("alone").run("guest.Shared$" + user));
            System.out.println(user + " across two: " + Probe.outcome(() -> borrower(true).run("guest.Shared$" + user), false));
        }
        Probe.showKind("a closed superclass", () -> borrower(true).loadClass("guest.Shared$ExtendsClosed"));
    }

    private static void hierarchies() {
        Isolated circle = new Isolated("circle");
        circle.special.put("guest.Family$Bbb", patched("guest.Family$Bbb", "Aaa", "Ccc"));
        Probe.showKind("a circle", () -> circle.loadClass("guest.Family$Ccc"));
        circle.special.clear();
        show("mended", () -> circle.loadClass("guest.Family$Ccc").getSuperclass().getSuperclass());

        Isolated orphan = new Isolated("orphan");
        orphan.special.put("guest.Family$Aaa", new ClassNotFoundException("gone"));
        show("no superclass", () -> orphan.loadClass("guest.Family$Ccc"));
        show("  left behind", () -> orphan.loaded("guest.Family$Ccc") + " " + orphan.loaded("guest.Family$Bbb"));

        show("a subclass", () -> new Isolated("honest").run("guest.Family$Widens"));
        Isolated unrelated = new Isolated("unrelated");
        unrelated.special.put("guest.Family$Bbb", patched("guest.Family$Bbb", "Aaa", "Zzz"));
        Probe.showKind("no subclass", () -> unrelated.run("guest.Family$Widens"));
        Isolated foreign = new Isolated("foreign");
        foreign.special.put("guest.Family$Bbb", new Isolated("elsewhere"));
        Probe.showKind("a subclass of a namesake", () -> foreign.run("guest.Family$Widens"));
    }
}
