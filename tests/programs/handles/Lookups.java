// no-rom: it looks members up by name
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import other.Base;
import probe.Probe;

/** What each lookup may find, and what direct handles do. */
public class Lookups {
    static final Lookup OWN = MethodHandles.lookup();
    static final MethodType TEXT = methodType(String.class);
    static final Object CONSTANT = "constant";
    static long counter;

    interface Greeter {
        default String greet() {
            return "hello";
        }

        String name();

        static String make() {
            return "made";
        }

        private String whisper() {
            return "psst";
        }
    }

    static class Middle extends Base {
        @Override
        public String name() {
            return "middle";
        }
    }

    static class Child extends Middle implements Greeter {
        static final Lookup LOOKUP = MethodHandles.lookup();
        private final int own = Integer.parseInt("7");

        @Override
        public String name() {
            return "child";
        }

        @Override
        public String greet() {
            return "hi";
        }
    }

    abstract static class Shape {}

    record Point(int x) {}

    static class Lazy {
        static int value = 3;

        static {
            System.out.println("Lazy is initialised");
        }
    }

    static void show(String label, Probe.Value value) {
        String outcome = Probe.outcome(value, true);
        int hash = outcome.indexOf(" @");
        System.out.println(label + ": " + (hash < 0 ? outcome : outcome.substring(0, hash)));
    }

    public static void main(String[] args) throws Throwable {
        modes();
        access();
        refusals();
        calls();
        mirrors();
    }

    static List<Lookup> lookups() throws IllegalAccessException {
        List<Lookup> all = new ArrayList<>(List.of(OWN, Child.LOOKUP, Base.lookup(), MethodHandles.publicLookup(), OWN.in(Child.class),
            OWN.in(Base.class), OWN.in(Base.unseen()), OWN.in(Types.class), OWN.in(String.class), OWN.in(String.class).in(Base.class),
            MethodHandles.publicLookup().in(Base.class), MethodHandles.privateLookupIn(Base.class, OWN)));
        for (int mode = 1; mode <= Lookup.ORIGINAL; mode *= 2) {
            all.add(Base.lookup().dropLookupMode(mode));
        }
        return all;
    }

    static void modes() throws Throwable {
        for (Lookup lookup : lookups()) {
            System.out.println(lookup + " " + lookup.lookupModes() + " " + lookup.hasFullPrivilegeAccess());
        }
        show("drop two", () -> OWN.dropLookupMode(3));
        show("in an array", () -> OWN.in(int[].class));
        show("in a primitive", () -> MethodHandles.privateLookupIn(int.class, OWN));
        show("in the library", () -> MethodHandles.privateLookupIn(String.class, OWN));
        show("without privilege", () -> MethodHandles.privateLookupIn(Base.class, MethodHandles.publicLookup()));
        show("findClass", () -> OWN.findClass("[Lother.Base;"));
        show("findClass, unseen", () -> OWN.findClass("other.Base$Unseen"));
        show("findClass, missing", () -> OWN.findClass("Missing"));
    }

    /** A letter for each member: found, or the initial of the exception. */
    static void access() throws Throwable {
        for (Lookup lookup : lookups()) {
            List<Probe.Value> searches = new ArrayList<>();
            for (String name : List.of("open", "guarded", "local", "secret")) {
                searches.add(() -> lookup.findGetter(Base.class, name, int.class));
                searches.add(() -> lookup.findVirtual(Base.class, name, TEXT));
            }
            searches.add(() -> lookup.findStatic(Base.class, "shared", TEXT));
            searches.add(() -> lookup.findStaticVarHandle(Base.class, "shared", int.class));
            searches.add(() -> lookup.findConstructor(Base.class, methodType(void.class, int.class)));
            searches.add(() -> lookup.findStatic(Base.unseen(), "call", TEXT));
            searches.add(() -> lookup.findGetter(Child.class, "own", int.class));
            searches.add(() -> lookup.findSpecial(Base.class, "name", TEXT, lookup.lookupClass()));
            searches.add(() -> lookup.findVirtual(Object.class, "toString", TEXT));
            searches.add(() -> lookup.accessClass(Base.class));
            StringBuilder row = new StringBuilder();
            for (Probe.Value search : searches) {
                try {
                    search.get();
                    row.append('+');
                } catch (ReflectiveOperationException refused) {
                    row.append(refused instanceof IllegalAccessException ? 'I' : 'N');
                }
            }
            System.out.println(row + " " + lookup);
        }
    }

    static void refusals() {
        show("no method", () -> OWN.findVirtual(Base.class, "absent", TEXT));
        show("no field", () -> OWN.findGetter(Base.class, "open", long.class));
        show("no constructor", () -> OWN.findConstructor(Base.class, methodType(void.class, long.class)));
        show("constructor with a result", () -> OWN.findConstructor(Base.class, methodType(Base.class)));
        show("constructor of an array", () -> OWN.findConstructor(int[].class, methodType(void.class)));
        show("constructor as a method", () -> OWN.findVirtual(Base.class, "<init>", methodType(void.class)));
        show("initialiser", () -> OWN.findStatic(Lazy.class, "<clinit>", methodType(void.class)));
        show("not static", () -> OWN.findStatic(Base.class, "name", TEXT));
        show("static", () -> OWN.findVirtual(Greeter.class, "make", TEXT));
        show("field not static", () -> OWN.findStaticGetter(Base.class, "open", int.class));
        show("private field", () -> OWN.findGetter(Base.class, "secret", int.class));
        show("private method", () -> OWN.findVirtual(Base.class, "secret", TEXT));
        show("protected field", () -> OWN.findGetter(Base.class, "guarded", int.class));
        show("protected method", () -> OWN.findVirtual(Base.class, "guarded", TEXT));
        show("package method", () -> OWN.findVirtual(Base.class, "local", TEXT));
        show("public lookup", () -> MethodHandles.publicLookup().findGetter(Base.class, "local", int.class));
        show("unseen class", () -> OWN.findStatic(Base.unseen(), "call", TEXT));
        show("final field", () -> Base.lookup().findSetter(Base.class, "fixed", int.class));
        show("static final field", () -> OWN.findStaticSetter(Lookups.class, "CONSTANT", Object.class));
        show("System.out", () -> OWN.findStaticSetter(System.class, "out", java.io.PrintStream.class));
        show("special for another", () -> OWN.findSpecial(Base.class, "name", TEXT, Child.class));
        show("special, abstract", () -> Child.LOOKUP.findSpecial(Greeter.class, "name", TEXT, Child.class));
        show("caller-sensitive", () -> OWN.in(Types.class).findStatic(MethodHandles.class, "lookup", methodType(Lookup.class)));
    }

    static void calls() throws Throwable {
        Child child = new Child();
        Lookup inside = Child.LOOKUP;
        show("virtual", () -> OWN.findVirtual(Base.class, "name", TEXT).invoke(child));
        show("null receiver", () -> OWN.findVirtual(Base.class, "name", TEXT).invoke((Base) null));
        show("interface", () -> OWN.findVirtual(Greeter.class, "name", TEXT).invoke(child));
        show("Object's, by an interface", () -> OWN.findVirtual(Greeter.class, "toString", TEXT));
        show("private, of an interface", () -> OWN.findVirtual(Greeter.class, "whisper", TEXT).invoke(child));
        show("static, of an interface", () -> OWN.findStatic(Greeter.class, "make", TEXT).invoke());
        show("special", () -> inside.findSpecial(Base.class, "name", TEXT, Child.class).invoke(child));
        show("special default", () -> inside.findSpecial(Greeter.class, "greet", TEXT, Child.class).invoke(child));
        show("protected receiver", () -> inside.findVirtual(Base.class, "guarded", TEXT));
        show("clone", () -> OWN.findVirtual(Object.class, "clone", methodType(Object.class)));
        show("array's clone", () -> OWN.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[] {1, 2}));
        show("bind", () -> OWN.bind("text", "length", methodType(int.class)).invoke());
        show("variable arity", () -> OWN.findStatic(List.class, "of", methodType(List.class, Object[].class)).invoke(1, "b", 'c'));
        show("constructor", () -> OWN.findConstructor(Point.class, methodType(void.class, int.class)).invoke((short) 3));
        show("abstract class", () -> OWN.findConstructor(Shape.class, methodType(void.class)).invoke());
        show("lookup by a handle", () -> inside.findStatic(MethodHandles.class, "lookup", methodType(Lookup.class)).invoke());
        show("forName by a handle", () -> OWN.findStatic(Class.class, "forName", methodType(Class.class, String.class)).invoke("Types"));
        show("invoke by a handle", () -> OWN.findVirtual(MethodHandle.class, "invoke", methodType(long.class, int.class))
            .invoke(MethodHandles.identity(int.class), 4));
        MethodHandle lazy = OWN.findStaticGetter(Lazy.class, "value", int.class);
        System.out.println("found " + lazy);
        show("lazy", () -> (int) lazy.invokeExact());

        // Enough calls for each handle to become hot.
        MethodHandle get = OWN.findStaticGetter(Lookups.class, "counter", long.class);
        MethodHandle set = OWN.findStaticSetter(Lookups.class, "counter", long.class);
        MethodHandle make = OWN.findConstructor(Point.class, methodType(void.class, int.class));
        MethodHandle x = OWN.findGetter(Point.class, "x", int.class);
        MethodHandle name = OWN.findVirtual(Greeter.class, "name", TEXT);
        MethodHandle length = OWN.findVirtual(String.class, "length", methodType(int.class));
        for (int i = 0; i < 350; i++) {
            int sum = (int) x.invokeExact((Point) make.invokeExact(i)) + (int) length.invoke(name.invoke(child));
            set.invokeExact((long) get.invokeExact() + sum);
        }
        System.out.println("hot " + counter);
        show("hot, null", () -> (int) x.invokeExact((Point) null));
        Probe.showKind("hot, not of the interface",
            () -> MethodHandles.explicitCastArguments(name, methodType(String.class, Object.class)).invoke("text"));
    }

    static void mirrors() throws Throwable {
        Method secret = Base.class.getDeclaredMethod("secret");
        Field fixed = Base.class.getField("fixed");
        Probe.showKind("unreflect, closed", () -> OWN.unreflect(secret));
        show("final, closed", () -> OWN.unreflectSetter(fixed));
        secret.setAccessible(true);
        fixed.setAccessible(true);
        show("unreflect, opened", () -> MethodHandles.publicLookup().unreflect(secret).invoke(new Base()));
        show("final, opened", () -> {
            Base base = new Base();
            OWN.unreflectSetter(fixed).invoke(base, 50);
            return base.fixed;
        });
        for (Field field : List.of(Point.class.getDeclaredField("x"), Lookups.class.getDeclaredField("CONSTANT"))) {
            field.setAccessible(true);
            Probe.showKind("never writable", () -> OWN.unreflectSetter(field));
        }
        for (MethodHandle handle : List.of(OWN.findVirtual(Middle.class, "name", TEXT), OWN.findVirtual(Greeter.class, "greet", TEXT),
                OWN.findStatic(Greeter.class, "make", TEXT), OWN.unreflectConstructor(Base.class.getConstructor()),
                OWN.findSetter(Child.class, "open", int.class), OWN.unreflectGetter(fixed),
                OWN.findStaticGetter(Lookups.class, "counter", long.class),
                Child.LOOKUP.unreflectSpecial(Base.class.getMethod("name"), Child.class),
                OWN.findStatic(String.class, "format", methodType(String.class, String.class, Object[].class)))) {
            MethodHandleInfo info = Child.LOOKUP.revealDirect(handle);
            show(handle.toString(), () -> info + " " + info.getModifiers() + " " + info.isVarArgs() + " " + info.reflectAs(Member.class, OWN));
        }
        show("not direct", () -> OWN.revealDirect(MethodHandles.dropArguments(OWN.unreflect(secret), 0, int.class)));
        Probe.showKind("revealed to a stranger", () -> OWN.revealDirect(OWN.unreflect(secret)));
        show("reflectAs", () -> MethodHandles.reflectAs(Method.class, OWN.unreflect(secret)));
        show("reflectAs, wrong kind", () -> MethodHandles.reflectAs(Field.class, OWN.unreflect(secret)));
        Probe.showKind("invokeExact by reflection", () -> MethodHandle.class.getMethod("invokeExact", Object[].class)
            .invoke(MethodHandles.zero(int.class), (Object) new Object[0]));
    }
}
