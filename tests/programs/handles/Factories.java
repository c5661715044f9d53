// release: 21
// no-rom: it defines classes
import static java.lang.invoke.LambdaMetafactory.altMetafactory;
import static java.lang.invoke.LambdaMetafactory.metafactory;
import static java.lang.invoke.MethodType.methodType;
import static java.lang.invoke.StringConcatFactory.makeConcat;
import static java.lang.invoke.StringConcatFactory.makeConcatWithConstants;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.Serializable;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.lang.runtime.ObjectMethods;
import java.lang.runtime.SwitchBootstraps;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The library's bootstrap methods, called by a program. */
public class Factories {
    static final Lookup LOOKUP = MethodHandles.lookup();
    static int count;

    record Pair(int left, String right) {}

    enum Colour { RED, GREEN }

    private static int twice(int value) {
        return 2 * value;
    }

    private String own() {
        return "own";
    }

    public static void main(String[] args) throws Throwable {
        lambdas();
        strings();
        constants();
        records();
        switches();
    }

    @SuppressWarnings("unchecked")
    static Function<Object, Object> function(MethodHandle implementation, MethodType dynamic) throws Throwable {
        return (Function<Object, Object>) metafactory(LOOKUP, "apply", methodType(Function.class), MethodType.genericMethodType(1),
            implementation, dynamic).getTarget().invoke();
    }

    static Object supplied(MethodHandle implementation, Object receiver) throws Throwable {
        return ((Supplier<?>) metafactory(LOOKUP, "get", methodType(Supplier.class, receiver.getClass()), methodType(Object.class),
            implementation, methodType(Object.class)).getTarget().invoke(receiver)).get();
    }

    static void lambdas() throws Throwable {
        MethodHandle twice = LOOKUP.findStatic(Factories.class, "twice", methodType(int.class, int.class));
        MethodHandle length = LOOKUP.findVirtual(CharSequence.class, "length", methodType(int.class));
        MethodType boxed = methodType(Integer.class, Integer.class);
        MethodType getLong = methodType(long.class);
        MethodType capturing = methodType(LongSupplier.class, int.class);
        show("static", () -> function(twice, boxed).apply(4));
        show("widened", () -> function(twice, methodType(Object.class, Character.class)).apply('a'));
        showKind("argument is cast", () -> function(twice, boxed).apply("4"));
        show("interface", () -> function(length, methodType(Integer.class, String.class)).apply("four"));
        show("constructor", () -> function(LOOKUP.findConstructor(StringBuilder.class, methodType(void.class, String.class)),
            methodType(Object.class, String.class)).apply("built"));
        show("private", () -> supplied(LOOKUP.findVirtual(Factories.class, "own", methodType(String.class)), new Factories()));
        show("special", () -> supplied(LOOKUP.findSpecial(Factories.class, "own", methodType(String.class), Factories.class), new Factories()));
        show("protected", () -> supplied(LOOKUP.findVirtual(Object.class, "clone", methodType(Object.class)), new Factories()));
        show("captured", () -> ((LongSupplier) metafactory(LOOKUP, "getAsLong", capturing, getLong, twice, getLong).getTarget().invoke(21))
            .getAsLong());
        show("class", () -> {
            Class<?> type = function(twice, boxed).getClass();
            return List.of(type.isHidden(), type.isSynthetic(), type.getNestHost(), type.getName().startsWith("Factories$$Lambda"));
        });
        show("markers and serial form", () -> {
            Object lambda = altMetafactory(LOOKUP, "getAsLong", capturing, getLong, twice, getLong,
                LambdaMetafactory.FLAG_SERIALIZABLE | LambdaMetafactory.FLAG_MARKERS, 1, RandomAccess.class).getTarget().invoke(1);
            Method replace = lambda.getClass().getDeclaredMethod("writeReplace");
            replace.setAccessible(true);
            return List.of(lambda instanceof Serializable, lambda instanceof RandomAccess, replace.invoke(lambda));
        });
        show("bridge", () -> ((Supplier<?>) altMetafactory(LOOKUP, "get", methodType(Supplier.class, int.class), methodType(Integer.class),
            twice, methodType(Integer.class), LambdaMetafactory.FLAG_BRIDGES, 1, methodType(Object.class)).getTarget().invoke(2)).get());
        show("missing argument", () -> altMetafactory(LOOKUP, "getAsLong", capturing, getLong, twice, getLong));
        show("caller", () -> metafactory(MethodHandles.publicLookup(), "getAsLong", capturing, getLong, twice, getLong));
        show("not an interface", () -> metafactory(LOOKUP, "getAsLong", methodType(Object.class, int.class), getLong, twice, getLong));
        show("not direct", () -> function(MethodHandles.filterReturnValue(twice, twice), boxed));
        show("a field", () -> function(LOOKUP.findStaticSetter(Factories.class, "count", int.class), boxed));
        show("count", () -> metafactory(LOOKUP, "getAsLong", methodType(LongSupplier.class), getLong, twice, getLong));
        show("captured type", () -> metafactory(LOOKUP, "getAsLong", methodType(LongSupplier.class, byte.class), getLong, twice, getLong));
        show("argument type", () -> function(twice, methodType(Integer.class, Long.class)));
        show("result type", () -> function(twice, methodType(String.class, Integer.class)));
        show("receiver type", () -> function(length, boxed));
    }

    static void strings() {
        MethodType type = methodType(String.class, char.class, Object.class, float.class);
        show("concat", () -> makeConcat(LOOKUP, "", type).getTarget().invoke('a', null, 1.5f));
        show("recipe", () -> makeConcatWithConstants(LOOKUP, "", type, "<\1\2\1,\1>", 7L).getTarget().invoke('a', List.of(), 0));
        show("arguments", () -> makeConcatWithConstants(LOOKUP, "", type, "\1"));
        showKind("constants", () -> makeConcatWithConstants(LOOKUP, "", type, "\1\1\1\2"));
        show("result", () -> makeConcat(LOOKUP, "", methodType(int.class)));
        show("caller", () -> makeConcat(MethodHandles.publicLookup(), "", type));
    }

    static void constants() {
        show("null", () -> ConstantBootstraps.nullConstant(LOOKUP, "", int.class));
        show("primitive", () -> ConstantBootstraps.primitiveClass(LOOKUP, "J", Class.class));
        showKind("not primitive", () -> ConstantBootstraps.primitiveClass(LOOKUP, "L", Class.class));
        show("enum", () -> ConstantBootstraps.enumConstant(LOOKUP, "GREEN", Colour.class));
        show("static final", () -> ConstantBootstraps.getStaticFinal(LOOKUP, "MAX_VALUE", short.class));
        show("not final", () -> ConstantBootstraps.getStaticFinal(LOOKUP, "count", int.class, Factories.class));
        showKind("no field", () -> ConstantBootstraps.getStaticFinal(LOOKUP, "absent", int.class, Factories.class));
        show("invoke", () -> ConstantBootstraps.invoke(LOOKUP, "", long.class, MethodHandles.identity(int.class), 'a'));
        show("cast", () -> ConstantBootstraps.explicitCast(LOOKUP, "", byte.class, 300));
        show("variables", () -> List.of(ConstantBootstraps.fieldVarHandle(LOOKUP, "left", VarHandle.class, Pair.class, int.class),
            ConstantBootstraps.staticFieldVarHandle(LOOKUP, "count", VarHandle.class, Factories.class, int.class),
            ConstantBootstraps.arrayVarHandle(LOOKUP, "", VarHandle.class, long[].class)));
    }

    static void records() throws Throwable {
        MethodHandle[] getters = {LOOKUP.findGetter(Pair.class, "left", int.class), LOOKUP.findGetter(Pair.class, "right", String.class)};
        Pair pair = new Pair(1, "b");
        for (String name : List.of("toString", "hashCode", "other")) {
            show(name, () -> ((MethodHandle) ObjectMethods.bootstrap(LOOKUP, name, MethodHandle.class, Pair.class, "x;y", getters)).invoke(pair));
        }
        MethodType type = methodType(boolean.class, Pair.class, Object.class);
        MethodHandle equals = ((CallSite) ObjectMethods.bootstrap(LOOKUP, "equals", type, Pair.class, "", getters)).getTarget();
        show("equals", () -> List.of(equals.invoke(pair, new Pair(1, "b")), equals.invoke(pair, new Pair(1, null)), equals.invoke(pair, "")));
        show("type", () -> ObjectMethods.bootstrap(LOOKUP, "hashCode", type, Pair.class, "", getters));
        show("names", () -> ObjectMethods.bootstrap(LOOKUP, "toString", MethodHandle.class, Pair.class, "x", getters));
    }

    static void switches() throws Throwable {
        MethodType type = methodType(int.class, Object.class, int.class);
        MethodHandle byType = SwitchBootstraps.typeSwitch(LOOKUP, "", type, "a", 97, CharSequence.class, Integer.class).getTarget();
        List<Object> chosen = new ArrayList<>();
        for (Object selector : new Object[] {null, "a", "b", 97, 'a', 98, 1.5}) {
            chosen.add(byType.invoke(selector, 0) + "/" + byType.invoke(selector, 2));
        }
        System.out.println(chosen);
        show("restart", () -> byType.invoke("a", 5));
        show("label", () -> SwitchBootstraps.typeSwitch(LOOKUP, "", type, 1.5));
        show("invocation type", () -> SwitchBootstraps.typeSwitch(LOOKUP, "", type.changeReturnType(long.class)));
        MethodType ofEnum = type.changeParameterType(0, Colour.class);
        MethodHandle byName = SwitchBootstraps.enumSwitch(LOOKUP, "", ofEnum, "BLUE", "GREEN", Colour.class).getTarget();
        show("enum switch", () -> List.of(byName.invoke(Colour.GREEN, 0), byName.invoke(Colour.RED, 0), byName.invoke(null, 0)));
        show("enum label", () -> SwitchBootstraps.enumSwitch(LOOKUP, "", ofEnum, String.class));
    }
}
