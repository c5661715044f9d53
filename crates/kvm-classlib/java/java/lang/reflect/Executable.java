package java.lang.reflect;

import java.kvm.reflect.DeclaredMethod;

/** A method or a constructor. */
public abstract class Executable extends AccessibleObject implements Member {
    final DeclaredMethod method;

    Executable(DeclaredMethod method) {
        super(method);
        this.method = method;
    }

    @Override
    public abstract Class<?> getDeclaringClass();

    @Override
    public abstract String getName();

    @Override
    public abstract int getModifiers();

    public abstract Class<?>[] getParameterTypes();

    public abstract int getParameterCount();

    public abstract Class<?>[] getExceptionTypes();

    public boolean isVarArgs() {
        return (method.flags & DeclaredMethod.VARARGS) != 0;
    }

    @Override
    public boolean isSynthetic() {
        return (method.flags & Modifier.SYNTHETIC) != 0;
    }
}
