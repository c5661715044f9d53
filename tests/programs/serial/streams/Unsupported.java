package streams;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls the classes of the module jdk.unsupported by reflection, since javac warns of any that is named. */
public final class Unsupported {
    private Unsupported() {}

    public static Object unsafe(String name, Object... arguments) throws Throwable {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return call(field.get(null), name, arguments);
    }

    public static Object factory(String name, Object... arguments) throws Throwable {
        return call(Class.forName("sun.reflect.ReflectionFactory").getMethod("getReflectionFactory").invoke(null), name, arguments);
    }

    public static long offset(Class<?> owner, String name) throws Throwable {
        return (Long) unsafe("objectFieldOffset", owner.getDeclaredField(name));
    }

    private static Object call(Object receiver, String name, Object[] arguments) throws Throwable {
        for (Method method : Methods.OF.get(receiver.getClass())) {
            if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
                try {
                    return method.invoke(receiver, arguments);
                } catch (InvocationTargetException thrown) {
                    throw thrown.getCause();
                }
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static final class Methods extends ClassValue<Method[]> {
        static final Methods OF = new Methods();

        @Override
        protected Method[] computeValue(Class<?> type) {
            return type.getMethods();
        }
    }
}
