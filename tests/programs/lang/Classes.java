// no-rom: an image cannot tell a class that is never instantiated from an abstract one
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** What Class tells, and what it loads and makes. */
@SuppressWarnings("deprecation")
public class Classes {
    interface Shape {}

    abstract static class Base implements Shape {}

    static final class Plain extends Base implements Serializable, Cloneable {
        @Override
        public String toString() {
            return "a Plain";
        }
    }

    static class Odd$Name {}

    static class Closed {
        private Closed() {}
    }

    static class Needy {
        Needy(int size) {}
    }

    static class Failing {
        Failing() throws Exception {
            throw new Exception("from the constructor");
        }
    }

    static class Loud {
        static {
            System.out.println("Loud is initialised");
        }
    }

    static class Broken {
        static int value = Integer.parseInt("x");
    }

    enum Coin {
        HEADS {},
        TAILS
    }

    record Point(int x) {}

    static String read(Class<?> anchor, String name) throws Exception {
        InputStream in = anchor.getResourceAsStream(name);
        return in == null ? null : new String(in.readAllBytes());
    }

    public static void main(String[] args) {
        class Local {}
        Class<?>[] types = {
            int.class, void.class, Object.class, Shape.class, Base.class, Plain.class, Odd$Name.class, Local.class,
            new Object() {}.getClass(), Coin.class, Coin.HEADS.getClass(), Point.class, Map.Entry.class,
            long[][].class, Base[].class
        };
        for (Class<?> type : types) {
            show(type.toString(), () -> new Object[] {
                type.getSimpleName(), type.getCanonicalName(), type.getTypeName(), type.getPackageName(),
                type.getModifiers(), type.getSuperclass(), type.getInterfaces(), type.getComponentType(),
                type.isInterface(), type.isPrimitive(), type.isEnum(), type.isRecord(), type.isAnonymousClass(),
                type.getEnumConstants(), type.isInstance(new Plain()), type.isInstance(null),
                type.isAssignableFrom(Plain[].class), Object.class.isAssignableFrom(type)
            });
        }
        String[] names = {
            "Classes$Loud", "Classes$Loud", "[I", "[[Ljava.lang.String;", "java.util.Vector", "int", "", "[", "[V",
            "java/lang/String", "no.Such", "[Lno.Such;", "classes", "java.kvm.Ranges", "Classes$Broken",
            "Classes$Broken", null
        };
        for (String name : names) {
            showKind("forName " + name, () -> System.out.println(Class.forName(name)));
        }
        show("message", () -> Class.forName("no.Such"));
        for (Class<?> type : List.of(Base.class, Shape.class, Needy.class, int.class, int[].class, Math.class)) {
            showKind("newInstance " + type, type::newInstance);
        }
        show("own", () -> Plain.class.newInstance());
        show("nest mate", () -> Closed.class.newInstance().getClass());
        show("failing", () -> Failing.class.newInstance());
        show("cast", () -> String.class.cast(1));
        show("asSubclass", () -> String.class.asSubclass(Number.class));
        show("valueOf", () -> Coin.valueOf("HEADS").getDeclaringClass());
        show("valueOf", () -> Coin.valueOf("EDGE"));
        for (String name : new String[] {"near.txt", "./near.txt", "/data/far.txt", "../data//far.txt", "far.txt"}) {
            show(name, () -> read(probe.Probe.class, name));
        }
        show("above the root", () -> read(Classes.class, "../../README.md"));
    }
}
