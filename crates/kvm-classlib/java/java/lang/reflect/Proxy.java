package java.lang.reflect;

import java.io.Serializable;
import java.kvm.Loaders;
import java.kvm.Members;
import java.kvm.reflect.Access;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Mirrors;
import java.kvm.reflect.Primitives;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The superclass of the classes that implement some interfaces by passing each call to a handler. */
public class Proxy implements Serializable {
    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) {
        h = Objects.requireNonNull(handler);
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        Objects.requireNonNull(handler);
        // The constructor does no more than this.
        Proxy proxy = (Proxy) Members.allocate(classFor(loader, interfaces));
        proxy.h = handler;
        return proxy;
    }

    @Deprecated
    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) throws IllegalArgumentException {
        return classFor(loader, interfaces);
    }

    /** A loader keeps each of its proxy classes under its list of interfaces, and under the class itself. */
    private static Class<?> classFor(ClassLoader loader, Class<?>[] interfaces) {
        Loaders loaders = Loaders.access();
        List<Class<?>> key = Arrays.asList(interfaces.clone());
        Object known = loaders.attach(loader, key, null);
        if (known == null) {
            Class<?> fresh = ProxyDefiner.define(loader, key);
            loaders.attach(loader, fresh, fresh);
            known = loaders.attach(loader, key, fresh);
        }
        return (Class<?>) known;
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class && Loaders.access().attach(Loaders.access().definerOf(type), type, null) != null;
    }

    public static InvocationHandler getInvocationHandler(Object proxy) throws IllegalArgumentException {
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("not a proxy instance");
        }
        return ((Proxy) proxy).h;
    }

    static Object invokeDefault(Object proxy, Method method, Object[] arguments) throws IllegalAccessException {
        Objects.requireNonNull(method);
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("'proxy' is not a proxy instance");
        }
        if (!method.isDefault()) {
            throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        }
        DeclaredMethod declared = Mirrors.get().declared(method);
        if (!declared.isOpenToAll && !Access.allows(Members.caller(), declared, proxy.getClass())) {
            throw Access.refusal(Members.caller(), declared);
        }
        if (!method.getDeclaringClass().isInstance(proxy)) {
            throw new IllegalArgumentException("\"" + method + "\" is not a method declared in the proxy class");
        }
        if (!isInherited(method, proxy.getClass())) {
            throw new IllegalArgumentException(
                    "\"" + method + "\" is overridden directly or indirectly by the proxy interfaces");
        }
        return callWithoutSelecting(declared, proxy, declared.checkedCopy(arguments));
    }

    /** Whether one of the interfaces declares the method, or inherits it with nothing overriding it on the way. */
    private static boolean isInherited(Method method, Class<?> proxyClass) {
        Class<?> owner = method.getDeclaringClass();
        for (Class<?> each : proxyClass.getInterfaces()) {
            if (each == owner || owner.isAssignableFrom(each) && Arrays.asList(each.getMethods()).contains(method)) {
                return true;
            }
        }
        return false;
    }

    private static Object callWithoutSelecting(DeclaredMethod method, Object receiver, Object[] arguments) {
        Class<?> result = method.returnType();
        int index = method.index();
        if (!result.isPrimitive()) {
            return Members.callForReference(method.owner, index, false, receiver, arguments);
        }
        if (result == void.class) {
            Members.call(method.owner, index, false, receiver, arguments);
            return null;
        }
        long bits = result == long.class || result == double.class
                ? Members.callForLong(method.owner, index, false, receiver, arguments)
                : Members.callForWord(method.owner, index, false, receiver, arguments);
        return Primitives.box(Primitives.kindOf(result), bits);
    }
}
