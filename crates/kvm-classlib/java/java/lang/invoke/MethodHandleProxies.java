package java.lang.invoke;

import java.kvm.Members;
import java.kvm.reflect.Mirrors;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Objects;

/** Lets a handle stand as an instance of an interface that has one method. */
public final class MethodHandleProxies {
    private MethodHandleProxies() {}

    public static <T> T asInterfaceInstance(Class<T> type, MethodHandle target) {
        if (!type.isInterface() || !Modifier.isPublic(type.getModifiers())) {
            throw new IllegalArgumentException("not a public interface: " + type.getName());
        }
        if (type.isSealed() || Members.isHidden(type)) {
            throw new IllegalArgumentException((type.isSealed() ? "a sealed" : "a hidden") + " interface: " + type.getName());
        }
        Wrapper wrapper = new Wrapper(type, Objects.requireNonNull(target));
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, wrapper));
    }

    public static boolean isWrapperInstance(Object object) {
        return object != null && Proxy.isProxyClass(object.getClass()) && Proxy.getInvocationHandler(object) instanceof Wrapper;
    }

    public static MethodHandle wrapperInstanceTarget(Object object) {
        return wrapperOf(object).target;
    }

    public static Class<?> wrapperInstanceType(Object object) {
        return wrapperOf(object).type;
    }

    private static Wrapper wrapperOf(Object object) {
        if (!isWrapperInstance(Objects.requireNonNull(object))) {
            throw new IllegalArgumentException("not a wrapper instance: " + object);
        }
        return (Wrapper) Proxy.getInvocationHandler(object);
    }

    /** A program can get hold of it, so it trusts neither the method nor the arguments that it is given. */
    private static final class Wrapper implements InvocationHandler {
        final Class<?> type;
        final MethodHandle target;
        private final HashMap<Method, MethodHandle> adapted = new HashMap<>();

        Wrapper(Class<?> type, MethodHandle target) {
            this.type = type;
            this.target = target;
            String name = null;
            for (Method method : type.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers()) && !isOfObject(method)) {
                    if (name != null && !name.equals(method.getName())) {
                        throw new IllegalArgumentException("not a single-method interface: " + type.getName());
                    }
                    name = method.getName();
                    adapted.put(method, target.asType(MethodType.methodType(method.getReturnType(), method.getParameterTypes())));
                }
            }
            if (name == null) {
                throw new IllegalArgumentException("no method in : " + type.getName());
            }
        }

        private static boolean isOfObject(Method method) {
            String signature = method.getName() + Mirrors.get().declared(method).descriptor;
            return signature.equals("toString()Ljava/lang/String;") || signature.equals("hashCode()I")
                || signature.equals("equals(Ljava/lang/Object;)Z");
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            MethodHandle handle = adapted.get(method);
            if (handle != null) {
                return handle.asFixedArity().invokeWithArguments(arguments);
            }
            if (method.isDefault() && method.getDeclaringClass().isAssignableFrom(type)) {
                handle = new DirectHandle(MethodHandleInfo.REF_invokeSpecial, Mirrors.get().declared(method), type);
                return handle.bindTo(proxy).invokeWithArguments(arguments);
            }
            int hash = System.identityHashCode(proxy);
            return method.getName().equals("equals") ? (Object) (proxy == arguments[0])
                : method.getName().equals("hashCode") ? (Object) hash : proxy.getClass().getName() + "@" + Integer.toHexString(hash);
        }
    }
}
