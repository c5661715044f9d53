package java.lang.reflect;

import java.kvm.ClassWriter;
import java.kvm.CodeWriter;
import java.kvm.Loaders;
import java.kvm.Members;
import java.kvm.Namespace;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks a request for a proxy class, and writes and defines the class. It has no more rights than any of its loader. */
final class ProxyDefiner {
    /** The last one that needs no stack maps. */
    private static final int VERSION = 49;
    private static final String PROXY = "java/lang/reflect/Proxy";
    private static final String HANDLER = "Ljava/lang/reflect/InvocationHandler;";
    private static final String METHOD = "Ljava/lang/reflect/Method;";
    private static final String UNDECLARED = "java/lang/reflect/UndeclaredThrowableException";

    private static int classesMade;

    private ProxyDefiner() {}

    static Class<?> define(ClassLoader loader, List<Class<?>> interfaces) {
        checkInterfaces(loader, interfaces);
        List<ProxyMethod> methods = ProxyMethod.of(interfaces);
        checkSignatures(loader, methods);
        String closedPackage = closedPackage(loader, interfaces);
        String packageName = closedPackage != null ? closedPackage : Loaders.access().proxyModule(loader).getName();
        int number = classesMade++; // No thread switch.
        String name = (packageName.isEmpty() ? "" : packageName + ".") + "$Proxy" + number;
        byte[] bytes = write(name.replace('.', '/'), closedPackage == null, interfaces, methods);
        Class<?> type = Namespace.defineProxy(Loaders.namespaceOf(loader), name, bytes, 0, bytes.length);
        Loaders.access().adopt(type, Proxy.class);
        for (int i = 0; i < methods.size(); i++) {
            Members.putReference(type, Members.field(type, "m" + i, METHOD), null, methods.get(i).reported);
        }
        return type;
    }

    private static void checkInterfaces(ClassLoader loader, List<Class<?>> interfaces) {
        if (interfaces.size() > 0xFFFF) {
            throw new IllegalArgumentException("interface limit exceeded: " + interfaces.size());
        }
        Set<Class<?>> seen = new HashSet<>();
        for (Class<?> each : interfaces) {
            String fault = !each.isInterface() ? " is not an interface"
                    : Members.isHidden(each) ? " is a hidden interface"
                    : each.isSealed() ? " is a sealed interface" : null;
            if (fault != null) {
                throw new IllegalArgumentException(each.getName() + fault);
            }
            checkVisible(loader, each);
            if (!seen.add(each)) {
                throw new IllegalArgumentException("repeated interface: " + each.getName());
            }
        }
    }

    private static void checkSignatures(ClassLoader loader, List<ProxyMethod> methods) {
        Set<Class<?>> seen = new HashSet<>();
        for (ProxyMethod method : methods.subList(ProxyMethod.OF_OBJECT, methods.size())) {
            for (Class<?> type : method.types()) {
                while (type.isArray()) {
                    type = type.getComponentType();
                }
                if (!type.isPrimitive() && seen.add(type)) {
                    checkVisible(loader, type);
                }
            }
        }
    }

    private static void checkVisible(ClassLoader loader, Class<?> type) {
        Class<?> found;
        try {
            found = Loaders.access().forName(type.getName(), loader);
        } catch (ClassNotFoundException missing) {
            // A class that the library lacks has a stand-in, which no name finds but every descriptor can mean.
            found = type.getName().startsWith("java.") && !type.isInterface() ? type : null;
        }
        if (found != type) {
            throw new IllegalArgumentException(type.getName() + " referenced from a method is not visible from class loader: "
                    + Loaders.access().describe(loader));
        }
    }

    /** The package of the interfaces that are not public, or null if all are. */
    private static String closedPackage(ClassLoader loader, List<Class<?>> interfaces) {
        String name = null;
        for (Class<?> each : interfaces) {
            if (Modifier.isPublic(each.getModifiers())) {
                continue;
            }
            if (Loaders.access().definerOf(each) != loader) {
                throw new IllegalArgumentException("non-public interface is not defined by the given loader");
            }
            if (Members.isOfLibrary(each)) {
                throw new IllegalArgumentException("non-public interface of the library: " + each.getName());
            }
            if (name != null && !name.equals(each.getPackageName())) {
                throw new IllegalArgumentException("cannot have non-public interfaces in different packages");
            }
            name = each.getPackageName();
        }
        return name;
    }

    private static byte[] write(String name, boolean isPublic, List<Class<?>> interfaces, List<ProxyMethod> methods) {
        int access = (isPublic ? ClassWriter.PUBLIC : 0) | ClassWriter.FINAL | ClassWriter.SUPER;
        ClassWriter writer = new ClassWriter(VERSION, access, name, PROXY, names(interfaces));
        writer.method(ClassWriter.PUBLIC, "<init>", "(" + HANDLER + ")V")
                .loadThis().load(Object.class, 1)
                .invoke(CodeWriter.INVOKESPECIAL, PROXY, "<init>", "(" + HANDLER + ")V")
                .returnValue(void.class);
        for (int i = 0; i < methods.size(); i++) {
            writer.field(ClassWriter.PRIVATE | ClassWriter.STATIC, "m" + i, METHOD);
            writeMethod(writer, name, "m" + i, methods.get(i));
        }
        return writer.toBytes();
    }

    private static void writeMethod(ClassWriter writer, String owner, String field, ProxyMethod method) {
        String descriptor = ClassWriter.descriptorOf(method.result, method.parameters);
        String[] exceptions = names(method.exceptions);
        CodeWriter code = writer.method(ClassWriter.PUBLIC | ClassWriter.FINAL, method.name, descriptor, exceptions);
        code.loadThis().field(CodeWriter.GETFIELD, PROXY, "h", HANDLER);
        code.loadThis().field(CodeWriter.GETSTATIC, owner, field, METHOD);
        if (method.parameters.length == 0) {
            code.pushNull();
        } else {
            code.boxAll(method.parameters, 1);
        }
        code.invoke(CodeWriter.INVOKEINTERFACE, "java/lang/reflect/InvocationHandler", "invoke",
                "(Ljava/lang/Object;" + METHOD + "[Ljava/lang/Object;)Ljava/lang/Object;");
        int end = code.unbox(method.result).returnValue(method.result).position();
        if (method.exceptions.contains(Throwable.class)) {
            return;
        }
        code.handler(0, end, "java/lang/Error").throwIt().handler(0, end, "java/lang/RuntimeException").throwIt();
        for (String exception : exceptions) {
            code.handler(0, end, exception).throwIt();
        }
        code.handler(0, end, "java/lang/Throwable").store(Object.class, 0).newInstance(UNDECLARED).dup().load(Object.class, 0)
                .invoke(CodeWriter.INVOKESPECIAL, UNDECLARED, "<init>", "(Ljava/lang/Throwable;)V").throwIt();
    }

    private static String[] names(List<Class<?>> types) {
        String[] names = new String[types.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = ClassWriter.nameOf(types.get(i));
        }
        return names;
    }
}
