package java.lang.reflect;

import java.kvm.reflect.DeclaredMethod;

/** A method of a class or an interface. */
public final class Method extends Executable {
    Method(DeclaredMethod method) {
        super(method);
    }

    public Object invoke(Object receiver, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        DeclaredMethod method = this.method;
        boolean isStatic = (method.flags & Modifier.STATIC) != 0;
        if (!accessible && !method.isOpenToAll) {
            checkCaller(isStatic ? null : receiver.getClass());
        }
        method.prepare();
        if (!isStatic && !method.owner.isInstance(receiver)) {
            throw receiver == null ? new NullPointerException() : notAnInstance(receiver);
        }
        Object[] checked = method.checkedCopy(arguments);
        try {
            if ((method.flags & Modifier.NATIVE) != 0 && method.isSignaturePolymorphic()) {
                throw new UnsupportedOperationException("cannot reflectively invoke " + method.owner.getSimpleName());
            }
            return method.callChecked(isStatic ? null : receiver, checked);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    @Override
    public Class<?> getDeclaringClass() {
        return method.owner;
    }

    @Override
    public String getName() {
        return method.name;
    }

    @Override
    public int getModifiers() {
        return method.flags;
    }

    public Class<?> getReturnType() {
        return method.returnType();
    }

    @Override
    public Class<?>[] getParameterTypes() {
        return method.parameterTypes().clone();
    }

    @Override
    public int getParameterCount() {
        return method.parameterTypes().length;
    }

    @Override
    public Class<?>[] getExceptionTypes() {
        return method.exceptionTypes().clone();
    }

    public boolean isBridge() {
        return (method.flags & DeclaredMethod.BRIDGE) != 0;
    }

    public boolean isDefault() {
        return (method.flags & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC)) == Modifier.PUBLIC
                && method.owner.isInterface();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Method && ((Method) other).method == method;
    }

    @Override
    public int hashCode() {
        return method.owner.getName().hashCode() ^ method.name.hashCode();
    }
}
