package java.lang.invoke;

import java.kvm.ClassWriter;
import java.kvm.CodeWriter;
import java.kvm.Members;
import java.kvm.Namespace;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredMethod;

/**
 * A handle to a method that asks who calls it. The answer must be the class that looked it up, so the call is made from a hidden
 * nestmate of that class.
 */
final class CallerBoundHandle extends DirectHandle {
    private static final String TRAMPOLINE = "(Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;";

    final Class<?> caller;
    private final DirectHandle unbound;

    CallerBoundHandle(DirectHandle unbound, Class<?> receiver, Class<?> caller) {
        super(unbound.kind, unbound.member, receiver);
        this.unbound = unbound;
        this.caller = caller;
    }

    static boolean isSensitive(DeclaredMethod method) {
        String name = method.name;
        switch (method.owner.getName()) {
            case "java.lang.invoke.MethodHandles":
                return name.equals("lookup");
            case "java.lang.Class":
                return name.equals("forName") && method.parameterTypes().length == 1 || name.equals("newInstance")
                    || name.startsWith("getResource");
            case "java.lang.ClassLoader":
                return name.equals("registerAsParallelCapable");
            case "java.lang.Package":
                return name.startsWith("getPackage") && method.isStatic();
            case "java.lang.StackWalker":
                return name.equals("walk") || name.equals("forEach") || name.equals("getCallerClass");
            case "java.lang.reflect.AccessibleObject":
            case "java.lang.reflect.Constructor":
            case "java.lang.reflect.Method":
                return name.endsWith("etAccessible") || name.equals("canAccess") || name.equals("invoke") || name.equals("newInstance");
            case "java.lang.reflect.Field":
                return name.startsWith("set") || name.startsWith("get") && method.descriptor.startsWith("(Ljava/lang/Object;)");
            case "java.lang.reflect.InvocationHandler":
                return name.equals("invokeDefault");
            case "java.util.ServiceLoader":
                return name.startsWith("load");
            case "java.util.ResourceBundle":
                return name.equals("getBundle") || name.equals("clearCache") && method.parameterTypes().length == 0;
            case "java.util.logging.Logger":
                return name.equals("getLogger");
            default:
                return name.equals("newUpdater") && Members.isOfLibrary(method.owner);
        }
    }

    @Override
    Object call(Object[] arguments, int at) throws Throwable {
        if (member.owner == MethodHandles.class) {
            return MethodHandles.lookupOf(caller);
        }
        ClassLinks links = ClassLinks.of(caller);
        if (links.trampoline == null) {
            links.trampoline = defineTrampoline(caller);
        }
        return links.trampoline.call(new Object[] {unbound, Values.copy(arguments, at, type.parameters.length)}, 0);
    }

    private static MethodHandle defineTrampoline(Class<?> host) {
        ClassWriter writer = new ClassWriter(49, ClassWriter.FINAL | ClassWriter.SYNTHETIC,
            Definer.nameBeside(host, "$$InjectedInvoker"), "java/lang/Object");
        writer.method(ClassWriter.STATIC, "call", TRAMPOLINE).load(Object.class, 0).load(Object.class, 1)
            .invoke(CodeWriter.INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invokeWithArguments",
                "([Ljava/lang/Object;)Ljava/lang/Object;")
            .returnValue(Object.class);
        Class<?> defined = Definer.defineHidden(host, writer.toBytes(), Namespace.NESTMATE);
        return new DirectHandle(MethodHandleInfo.REF_invokeStatic, ClassFile.of(defined).method("call", TRAMPOLINE), defined);
    }
}
