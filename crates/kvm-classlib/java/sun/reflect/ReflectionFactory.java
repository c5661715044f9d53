package sun.reflect;

import java.io.Externalizable;
import java.kvm.reflect.ClassFile;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Mirrors;
import java.kvm.serial.Instances;
import java.lang.reflect.Constructor;

/** Gives libraries that do their own serialisation the constructors that it runs. */
public class ReflectionFactory {
    private static final ReflectionFactory INSTANCE = new ReflectionFactory();

    private ReflectionFactory() {}

    public static ReflectionFactory getReflectionFactory() {
        return INSTANCE;
    }

    public Constructor<?> newConstructorForSerialization(Class<?> type, Constructor<?> toCall) {
        if (!toCall.getDeclaringClass().isAssignableFrom(type)) {
            throw new UnsupportedOperationException(toCall + " not a superclass of " + type.getName());
        }
        return Mirrors.get().constructorFor(type, Instances.soundConstructor(type, Mirrors.get().declared(toCall)));
    }

    public final Constructor<?> newConstructorForSerialization(Class<?> type) {
        DeclaredMethod constructor = Instances.constructorForSerialization(type);
        return constructor == null ? null : Mirrors.get().constructorFor(type, Instances.soundConstructor(type, constructor));
    }

    public final Constructor<?> newConstructorForExternalization(Class<?> type) {
        try {
            return Externalizable.class.isAssignableFrom(type) ? newConstructorForSerialization(type, type.getConstructor()) : null;
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    public final boolean hasStaticInitializerForSerialization(Class<?> type) {
        return !type.isArray() && !type.isPrimitive() && ClassFile.of(type).hasInitializer;
    }
}
