// no-rom: it defines classes
import static forge.Forge.ALOAD_0;
import static forge.Forge.ARETURN;
import static forge.Forge.GETSTATIC;
import static forge.Forge.INVOKESTATIC;
import static forge.Forge.INVOKEVIRTUAL;
import static forge.Forge.POP;
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.show;
import static probe.Probe.showKind;

import forge.Forge;
import forge.Forge.Bytes;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodHandles.Lookup.ClassOption;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Call sites and constants with any bootstrap method, constants for handles and types, and classes that a lookup defines. */
public class Dynamic {
    static final Lookup LOOKUP = MethodHandles.lookup();
    static final String OBJECT = "Ljava/lang/Object;";
    static final String PREFIX = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;";
    private static String secret = "secret";
    static MutableCallSite mutable;
    static int classes;

    static CallSite echo(Lookup lookup, String name, MethodType type, Object... arguments) throws Throwable {
        System.out.println("  links " + name + type + " in " + lookup + " with " + Arrays.toString(arguments));
        MethodHandle list = LOOKUP.findStatic(Arrays.class, "asList", methodType(List.class, Object[].class));
        return mutable = new MutableCallSite(list.asType(type));
    }

    static Object given(Lookup lookup, String name, Object type, Object value) {
        System.out.println("  resolves " + name + " as " + type);
        return value;
    }

    static Object failing(Lookup lookup, String name, Object type) throws Throwable {
        System.out.println("  tries " + name);
        switch (name) {
            case "exception":
                throw new Exception("from the bootstrap");
            case "error":
                throw new AssertionError("from the bootstrap");
            case "linkage":
                throw new NoSuchFieldError("from the bootstrap");
            case "type":
                return new ConstantCallSite(MethodHandles.zero(int.class));
            default:
                return name.equals("null") ? null : name;
        }
    }

    static Object withoutLookup(Object... arguments) {
        return "unreached";
    }

    static class Constructed extends ConstantCallSite {
        Constructed(Lookup lookup, String name, MethodType type) {
            super(MethodHandles.constant(Object.class, name));
        }
    }

    static byte[] bytes(String name, Function<Forge, Bytes> code) {
        Forge forge = new Forge(name);
        return forge.run(code.apply(forge)).toBytes();
    }

    static MethodHandle define(Function<Forge, Bytes> code) throws Throwable {
        return LOOKUP.findStatic(LOOKUP.defineClass(bytes("Forged" + classes++, code)), "run", methodType(Object.class));
    }

    static Object run(Lookup hidden) throws Throwable {
        return hidden.findStatic(hidden.lookupClass(), "run", methodType(Object.class)).invoke();
    }

    /** Runs the code twice, to show what is remembered. */
    static void twice(String label, Function<Forge, Bytes> code) throws Throwable {
        MethodHandle run = define(code);
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(label + ": " + run.invoke());
            } catch (Error error) {
                Throwable cause = error instanceof BootstrapMethodError && i == 0 ? error.getCause() : null;
                System.out.println(label + ": " + error.getClass().getName() + (cause == null ? "" : " " + cause.getClass().getName()));
            }
        }
    }

    public static void main(String[] args) throws Throwable {
        callSites();
        constants();
        handles();
        defining();
        hidden();
    }

    static void callSites() throws Throwable {
        twice("operands and arguments", f -> new Bytes().ldc(f.number(1)).ldc2(f.number(2L)).ldc(f.string("three")).ldc2(f.number(4.0))
            .ldc(f.number(65)).ldc(f.number(1)).invokeDynamic(f.dynamic("first", "(IJLjava/lang/String;DCZ)" + OBJECT,
                f.handle(Dynamic.class, "echo"), f.number(1), f.number(2L), f.number(3f), f.number(4.0), f.string("five"), f.type("[I"),
                f.self, f.methodType("(I)V"), f.handle(1, "other/Base", "open", "I"),
                f.dynamic("inner", "J", f.handle(Dynamic.class, "given"), f.number(6)))));
        twice("each instruction has a site", f -> {
            int site = f.dynamic("shared", "()" + OBJECT, f.handle(Dynamic.class, "echo"));
            return new Bytes().invokeDynamic(site).u1(POP).invokeDynamic(site);
        });
        MethodHandle run = define(f -> new Bytes().invokeDynamic(f.dynamic("changing", "()" + OBJECT, f.handle(Dynamic.class, "echo"))));
        show("first target", () -> run.invoke());
        mutable.setTarget(MethodHandles.throwException(Object.class, Exception.class).bindTo(new Exception("from the target")));
        show("second target", () -> run.invoke());
        twice("a constructor", f -> new Bytes().invokeDynamic(f.dynamic("made", "()" + OBJECT, f.handle(8, "Dynamic$Constructed", "<init>",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)V"))));
        for (String name : List.of("exception", "linkage", "type", "null", "other")) {
            twice("site, " + name, f -> new Bytes().invokeDynamic(f.dynamic(name, "()" + OBJECT, f.handle(Dynamic.class, "failing"))));
        }
        show("site, error", () -> define(f -> new Bytes().invokeDynamic(f.dynamic("error", "()" + OBJECT, f.handle(Dynamic.class, "failing"))))
            .invoke());
        twice("too few arguments", f -> new Bytes().invokeDynamic(f.dynamic("few", "()" + OBJECT, f.handle(Dynamic.class, "given"))));
        twice("no bootstrap", f -> new Bytes().invokeDynamic(f.dynamic("none", "()" + OBJECT, f.handle(6, "Dynamic", "absent", "()V"))));
        twice("missing class", f -> new Bytes().invokeDynamic(f.dynamic("missing", "()LMissing;", f.handle(Dynamic.class, "echo"))));
        twice("unseen class", f -> new Bytes().invokeDynamic(f.dynamic("unseen", "()Lother/Base$Unseen;", f.handle(Dynamic.class, "echo"))));
    }

    static void constants() throws Throwable {
        twice("resolved once", f -> {
            int constant = f.dynamic("text", "Ljava/lang/String;", f.handle(Dynamic.class, "given"), f.string("value"));
            return new Bytes().ldc(constant).u1(POP).ldc(constant);
        });
        twice("widened", f -> new Bytes().ldc2(f.dynamic("wide", "D", f.handle(Dynamic.class, "given"), f.number(3)))
            .op(INVOKESTATIC, f.member("java/lang/Double", "valueOf", "(D)Ljava/lang/Double;")));
        twice("narrow", f -> new Bytes().ldc(f.dynamic("narrow", "B", f.handle(6, "java/lang/invoke/ConstantBootstraps", "explicitCast",
            PREFIX + OBJECT + ")" + OBJECT), f.number(200))).op(INVOKESTATIC, f.member("java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;")));
        for (String name : List.of("exception", "linkage", "type", "null")) {
            twice("constant, " + name, f -> new Bytes().ldc(f.dynamic(name, "Ljava/lang/String;", f.handle(Dynamic.class, "failing"))));
        }
        twice("without a lookup", f -> new Bytes().ldc(f.dynamic("bare", OBJECT, f.handle(Dynamic.class, "withoutLookup"))));
        twice("its own argument", f -> {
            int bootstrap = f.handle(Dynamic.class, "given");
            f.dynamic("cycle", OBJECT, bootstrap);
            return new Bytes().ldc(f.dynamic("cycle", OBJECT, bootstrap, f.nextIndex()));
        });
    }

    static void handles() throws Throwable {
        twice("type", f -> new Bytes().ldc(f.methodType("([JLDynamic;)Z")));
        twice("type, missing", f -> new Bytes().ldc(f.methodType("()LMissing;")));
        Object[][] members = {{1, "other/Base", "open", "I"}, {2, "Dynamic", "classes", "I"}, {3, "other/Base", "open", "I"},
            {4, "Dynamic", "classes", "I"}, {5, "other/Base", "name", "()Ljava/lang/String;"}, {7, "java/lang/Object", "hashCode", "()I"},
            {8, "other/Base", "<init>", "()V"}, {9, "java/lang/Runnable", "run", "()V"}, {5, "java/lang/invoke/MethodHandle", "invoke", "(J)V"},
            {1, "other/Base", "secret", "I"}, {3, "other/Base", "fixed", "I"}, {1, "other/Base", "absent", "I"},
            {2, "other/Base", "open", "I"}, {5, "other/Base", "secret", "()Ljava/lang/String;"},
            {6, "other/Base", "name", "()Ljava/lang/String;"}, {5, "java/lang/Runnable", "run", "()V"}};
        for (Object[] m : members) {
            MethodHandle run = define(f -> new Bytes().ldc(f.handle((int) m[0], (String) m[1], (String) m[2], (String) m[3])));
            System.out.println(Arrays.toString(m) + " " + probe.Probe.outcome(() -> run.invoke() + " " + (run.invoke() == run.invoke()), false));
        }
        twice("called", f -> new Bytes().ldc(f.handle(5, "java/lang/String", "trim", "()Ljava/lang/String;")).ldc(f.string(" a "))
            .op(INVOKEVIRTUAL, f.member("java/lang/invoke/MethodHandle", "invokeExact", "(Ljava/lang/String;)Ljava/lang/String;")));
    }

    static void defining() throws Throwable {
        byte[] plain = bytes("Plain", f -> new Bytes().ldc(f.self));
        show("no access", () -> MethodHandles.publicLookup().defineClass(plain));
        show("another package", () -> other.Base.lookup().defineClass(plain));
        showKind("truncated", () -> LOOKUP.defineClass(Arrays.copyOf(plain, 30)));
        showKind("unverifiable", () -> run(LOOKUP.defineHiddenClass(bytes("Wrong", f -> new Bytes().ldc(f.number(1))), true)));
        Class<?> defined = LOOKUP.defineClass(plain);
        show("defined", () -> List.of(defined, defined == Class.forName("Plain"), defined.getClassLoader() == Dynamic.class.getClassLoader(),
            defined.getProtectionDomain() == Dynamic.class.getProtectionDomain(), defined.isHidden()));
        showKind("twice", () -> LOOKUP.defineClass(plain));
    }

    static void hidden() throws Throwable {
        byte[] self = bytes("Veiled", f -> new Bytes().ldc(f.self));
        Lookup hidden = LOOKUP.defineHiddenClass(self, true);
        Class<?> type = hidden.lookupClass();
        show("hidden", () -> Arrays.asList(type.isHidden(), type.getName().startsWith("Veiled/0x"), type.getCanonicalName(), run(hidden) == type,
            type.getNestHost() == type, hidden.lookupModes(), type != LOOKUP.defineHiddenClass(self, false).lookupClass()));
        showKind("by its name", () -> Class.forName(type.getName()));
        showKind("by the file's name", () -> Class.forName("Veiled"));
        show("without privilege", () -> LOOKUP.dropLookupMode(Lookup.PRIVATE).defineHiddenClass(self, true));
        byte[] prying = bytes("Prying", f -> new Bytes().op(GETSTATIC, f.member("Dynamic", "secret", "Ljava/lang/String;")));
        show("nestmate", () -> run(LOOKUP.defineHiddenClass(prying, true, ClassOption.NESTMATE, ClassOption.STRONG)) == secret);
        showKind("no nestmate", () -> run(LOOKUP.defineHiddenClass(prying, true)));
        byte[] reading = bytes("Reading", f -> new Bytes().ldc(f.dynamic("_", "Ljava/lang/String;",
            f.handle(6, "java/lang/invoke/MethodHandles", "classDataAt", PREFIX + "I)" + OBJECT), f.number(1))));
        Lookup withData = LOOKUP.defineHiddenClassWithClassData(reading, List.of(1, "data"), true);
        show("class data", () -> Arrays.asList(run(withData), MethodHandles.classData(withData, "_", List.class),
            MethodHandles.classDataAt(withData, "_", long.class, 0), MethodHandles.classData(hidden, "_", Object.class)));
        showKind("another's data", () -> MethodHandles.classData(LOOKUP.in(withData.lookupClass()), "_", List.class));
        Forge forge = new Forge("Own");
        forge.method(10, "same", "(" + OBJECT + ")" + OBJECT, new Bytes().u1(ALOAD_0).u1(ARETURN));
        forge.run(new Bytes().ldc(forge.handle(6, "Own", "same", "(" + OBJECT + ")" + OBJECT)));
        show("a handle to its own method", () -> ((MethodHandle) run(LOOKUP.defineHiddenClass(forge.toBytes(), true))).invoke("same"));
    }
}
