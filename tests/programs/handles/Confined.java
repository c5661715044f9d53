// no-rom: it defines classes
// no-hotspot: it names what only kvm's library has
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.showKind;

import forge.Forge;
import forge.Forge.Bytes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Handles reach nothing that the library keeps to itself, and give no value a type that it lacks. */
public class Confined {
    static final Lookup LOOKUP = MethodHandles.lookup();

    static int length(String text) {
        return text.length();
    }

    static Object run(Function<Forge, Bytes> code) throws Throwable {
        Forge forge = new Forge("Attempt");
        Lookup hidden = LOOKUP.defineHiddenClass(forge.run(code.apply(forge)).toBytes(), true);
        return hidden.findStatic(hidden.lookupClass(), "run", methodType(Object.class)).invoke();
    }

    public static void main(String[] args) throws Throwable {
        MethodHandle lookup = LOOKUP.findStatic(MethodHandles.class, "lookup", methodType(Lookup.class));
        Lookup throughLibrary = (Lookup) MethodHandleProxies.asInterfaceInstance(Supplier.class, lookup).get();
        System.out.println("a lookup that the library asks for: " + throughLibrary);
        int tried = 0;
        int found = 0;
        for (Class<?> type : List.of(Integer.class, MethodType.class, MethodHandle.class, Lookup.class, Field.class)) {
            for (Lookup each : List.of(LOOKUP, LOOKUP.in(type), MethodHandles.publicLookup().in(type))) {
                for (Field field : type.getDeclaredFields()) {
                    tried++;
                    found += gives(() -> each.unreflectSetter(field));
                    found += Modifier.isPublic(field.getModifiers()) ? 0 : gives(() -> each.unreflectVarHandle(field));
                }
                for (Method method : type.getDeclaredMethods()) {
                    found += Modifier.isPublic(method.getModifiers()) ? 0 : gives(() -> each.unreflect(method));
                }
            }
        }
        System.out.println("closed members found: " + found + ", of many: " + (tried > 30));
        showKind("System.out", () -> LOOKUP.findStaticVarHandle(System.class, "out", java.io.PrintStream.class).set(System.err));
        showKind("findClass", () -> LOOKUP.findClass("java.kvm.Members"));
        showKind("descriptor", () -> MethodType.fromMethodDescriptorString("()Ljava/kvm/Site;", null));
        showKind("handle constant", () -> run(f -> new Bytes()
            .ldc(f.handle(6, "java/kvm/Members", "allocate", "(Ljava/lang/Class;)Ljava/lang/Object;"))));
        showKind("type constant", () -> run(f -> new Bytes().ldc(f.methodType("()Ljava/kvm/Site;"))));
        showKind("class argument", () -> run(f -> new Bytes()
            .ldc(f.dynamic("_", "Ljava/lang/Object;", f.handle(Dynamic.class, "given"), f.type("java/kvm/Members")))));
        showKind("define in the library", () -> LOOKUP.in(String.class).defineClass(new Forge("java/lang/Intruder").toBytes()));

        // Any object may pass for an interface, so that type must not be taken as proof of another.
        MethodHandle length = LOOKUP.findStatic(Confined.class, "length", methodType(int.class, String.class));
        MethodHandle loose = MethodHandles.explicitCastArguments(length.asType(methodType(int.class, CharSequence.class)),
            methodType(int.class, Object.class));
        showKind("through an interface", () -> loose.invoke(new int[1]));
        Object[] bound = {"text"};
        MethodHandle inserted = MethodHandles.insertArguments(length, 0, bound);
        bound[0] = new int[1];
        System.out.println("a changed array: " + inserted.invoke());
    }

    static int gives(probe.Probe.Value search) throws Throwable {
        try {
            search.get();
            return 1;
        } catch (IllegalAccessException refused) {
            return 0;
        }
    }
}
