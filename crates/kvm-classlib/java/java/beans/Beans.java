package java.beans;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;

/** Makes beans, and says what surrounds them. */
public class Beans {
    private static volatile boolean designTime;
    private static volatile boolean guiAvailable;

    public Beans() {}

    /** A bean that was saved as a resource goes before a new one. */
    public static Object instantiate(ClassLoader given, String name) throws IOException, ClassNotFoundException {
        ClassLoader loader = given != null ? given : ClassLoader.getSystemClassLoader();
        try (InputStream saved = loader.getResourceAsStream(name.replace('.', '/') + ".ser")) {
            if (saved != null) {
                return read(saved, loader);
            }
        }
        Class<?> type = Class.forName(name, false, loader);
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException failed) {
            throw new ClassNotFoundException(type + " : " + failed, failed);
        }
    }

    private static Object read(InputStream saved, ClassLoader loader) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(saved) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass wanted) throws ClassNotFoundException {
                return Class.forName(wanted.getName(), false, loader);
            }
        }.readObject();
    }

    public static Object getInstanceOf(Object bean, Class<?> type) {
        return bean;
    }

    public static boolean isInstanceOf(Object bean, Class<?> type) {
        return type != null && type.isAssignableFrom(bean.getClass());
    }

    public static boolean isDesignTime() {
        return designTime;
    }

    public static void setDesignTime(boolean value) {
        designTime = value;
    }

    public static boolean isGuiAvailable() {
        return guiAvailable;
    }

    public static void setGuiAvailable(boolean value) {
        guiAvailable = value;
    }
}
