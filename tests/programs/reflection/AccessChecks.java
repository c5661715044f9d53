// no-rom: it reflects on members
import static probe.Probe.show;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import other.Base;
import probe.Probe;

/** Who may use a member, what setAccessible opens, and which final fields stay so. */
public class AccessChecks extends Base {
    static class Nested {
        private static int secret = 8;
        static final Object CONSTANT = "constant";
        final Object fixed = "fixed";
    }

    record Point(int x) {}

    static class Derived extends AccessChecks {}

    static class Custom extends AccessibleObject {
        @SuppressWarnings("deprecation")
        Custom() {}
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("open", "guarded", "local", "secret", "shared")) {
            Field field = Base.class.getDeclaredField(name);
            for (Base holder : List.of(new AccessChecks(), new Base(), new Derived())) {
                show(name + " of " + holder.getClass().getName(), () -> field.get(holder));
                show("  can", () -> field.canAccess(holder));
            }
            show(name + " of null", () -> field.get(null));
            show("  can", () -> field.canAccess(null));
            show("  can on a string", () -> field.canAccess(""));
            show("  opened", () -> field.trySetAccessible() + " " + field.get(new Base()));
            show("  a copy", () -> Base.class.getDeclaredField(name).get(new Base()));
        }
        Method inherited = Base.class.getDeclaredMethod("inherited");
        show("protected, on its own", () -> inherited.invoke(new Derived()));
        show("protected, on another", () -> inherited.invoke(new Base()));
        show("protected, from inside", () -> Base.callFromInside(inherited, new Base()));
        show("protected constructor", () -> Base.class.getDeclaredConstructor(int.class).newInstance(1));
        show("  can", () -> Base.class.getDeclaredConstructor(int.class).canAccess(null));
        show("  can on an object", () -> Base.class.getConstructor().canAccess(""));
        show("protected class", () -> Class.forName("other.Base$Guarded").getField("value").get(null));
        Object hidden = Base.hidden();
        Method run = hidden.getClass().getMethod("run");
        show("hidden class's field", () -> hidden.getClass().getField("value").get(hidden));
        show("hidden class's method, from inside", () -> Base.callFromInside(run, hidden));
        show("hidden class's method", () -> run.invoke(hidden));
        show("through its interface", () -> Runnable.class.getMethod("run").invoke(hidden));
        show("nestmate", () -> Nested.class.getDeclaredField("secret").get(null));
        Method get = Field.class.getMethod("get", Object.class);
        show("nestmate, by reflection", () -> get.invoke(Nested.class.getDeclaredField("secret"), (Object) null));
        show("custom", () -> new Custom().trySetAccessible() + " " + new Custom().canAccess(null));
        show("custom's annotations", () -> new Custom().getAnnotations());
        finals();
        library();
    }

    static void finals() throws Exception {
        int captured = Nested.secret;
        Runnable lambda = () -> System.out.println(captured + Nested.secret);
        Nested nested = new Nested();
        show("final", () -> write(Nested.class.getDeclaredField("fixed"), false, nested, "new"));
        show("final, opened", () -> write(Nested.class.getDeclaredField("fixed"), true, nested, "new"));
        show("static final", () -> write(Nested.class.getDeclaredField("CONSTANT"), true, null, "new"));
        show("record", () -> write(Point.class.getDeclaredField("x"), true, new Point(1), 2));
        Probe.showKind("lambda", () -> write(lambda.getClass().getDeclaredFields()[0], true, lambda, 2));
        show("System.out", () -> write(System.class.getField("out"), true, null, null));
        show("Integer.TYPE", () -> write(Integer.class.getField("TYPE"), true, null, long.class));
        show("Integer.MAX_VALUE", () -> write(Integer.class.getField("MAX_VALUE"), true, null, 1));
        show("as declared", () -> System.class.getField("in") + ", " + Void.class.getField("TYPE").toGenericString());
        show("read by handles", () -> MethodHandles.lookup().findStaticVarHandle(Long.class, "TYPE", Class.class).get() + " "
                + MethodHandles.lookup().findStaticGetter(Void.class, "TYPE", Class.class).invoke());
        show("read", () -> Integer.class.getField("TYPE").get(null) + " " + Long.class.getField("MIN_VALUE").get(null));
    }

    static Object write(Field field, boolean open, Object holder, Object value) throws IllegalAccessException {
        field.setAccessible(open);
        field.set(holder, value);
        return field.get(holder);
    }

    static void library() throws Exception {
        Method clone = Object.class.getDeclaredMethod("clone");
        show("clone of a string", () -> clone.invoke(""));
        show("clone of its own", () -> Probe.outcome(() -> clone.invoke(new Derived()), false));
        Field elements = java.util.Vector.class.getDeclaredField("elementData");
        show("protected field", () -> elements.get(new java.util.Vector<>()));
        show("private constructor", () -> Void.class.getDeclaredConstructor().newInstance());
        for (AccessibleObject closed : List.of(clone, elements, Void.class.getDeclaredConstructor())) {
            try {
                closed.setAccessible(true);
            } catch (InaccessibleObjectException e) {
                System.out.println(e.getMessage().replaceAll("@[0-9a-f]+$", "@HASH") + " " + closed.trySetAccessible());
            }
        }
        Field secret = Base.class.getDeclaredField("secret");
        Probe.showKind("several", () -> AccessibleObject.setAccessible(new AccessibleObject[] {secret, clone}, true));
        show("  the first", () -> secret.canAccess(new Base()));
        Object iterator = new ArrayList<>().iterator();
        Probe.showKind("a hidden class's method", () -> iterator.getClass().getMethod("hasNext").invoke(iterator));
        show("a public method", () -> String.class.getMethod("length").trySetAccessible());
        int opened = 0;
        for (Class<?> type : List.of(String.class, Class.class, Thread.class, Integer.class, ArrayList.class, Enum.class)) {
            for (Field field : type.getDeclaredFields()) {
                opened += !Modifier.isPublic(field.getModifiers()) && field.trySetAccessible() ? 1 : 0;
            }
        }
        System.out.println("opened " + opened + ", fields of Method " + Method.class.getDeclaredFields().length);
    }
}
