package java.lang.reflect;

/** Does the work of a proxy's methods. */
public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

    static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
        return Proxy.invokeDefault(proxy, method, arguments);
    }
}
