package java.kvm.reflect;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;

/** The way between declared members and the objects that programs see, whose constructors no program may reach. */
public abstract class Mirrors {
    private static Mirrors instance;

    /** {@code AccessibleObject} makes the only one as it is initialised. */
    protected Mirrors() {
        instance = this;
    }

    public static Mirrors get() {
        if (instance == null) {
            AccessibleObject.setAccessible(new AccessibleObject[0], false);
        }
        return instance;
    }

    /** These make a new object, which is not accessible. */
    public abstract Field field(DeclaredField field);

    public abstract Method method(DeclaredMethod method);

    public abstract <T> Constructor<T> constructor(DeclaredMethod constructor);

    /** An accessible one that makes instances of {@code subclass}, on which it runs just this constructor. */
    public abstract <T> Constructor<T> constructorFor(Class<?> subclass, DeclaredMethod constructor);

    public abstract RecordComponent component(DeclaredComponent component);

    public abstract DeclaredField declared(Field field);

    public abstract DeclaredMethod declared(Executable executable);

    /** Whether it has been made accessible. */
    public abstract boolean isAccessible(AccessibleObject object);
}
