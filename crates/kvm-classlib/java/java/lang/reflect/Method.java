package java.lang.reflect;

import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.ElementValues;
import java.kvm.reflect.Generics;
import java.lang.annotation.Annotation;
import java.util.Objects;

/** A method of a class or an interface. */
public final class Method extends Executable {
    Method(DeclaredMethod method) {
        super(method);
    }

    public Object invoke(Object receiver, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        DeclaredMethod method = this.method;
        boolean isStatic = (method.flags & Modifier.STATIC) != 0;
        if (!accessible && !method.isOpenToAll) {
            checkCaller(isStatic ? null : Objects.requireNonNull(receiver).getClass());
        }
        method.prepare();
        if (!isStatic && !method.owner.isInstance(receiver)) {
            throw new IllegalArgumentException("object of type " + Objects.requireNonNull(receiver).getClass().getName()
                    + " is not an instance of " + method.owner.getName());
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

    @Override
    public String toString() {
        return declare(getReturnType(), false);
    }

    @Override
    public String toGenericString() {
        try {
            return declare(getGenericReturnType(), true);
        } catch (RuntimeException unresolved) {
            return "<" + unresolved + ">";
        }
    }

    private String declare(Type result, boolean isGeneric) {
        int flags = method.flags & Modifier.methodModifiers();
        String modifiers = isDefault() ? "public default " + Modifier.prefix(flags & ~Modifier.ACCESS) : Modifier.prefix(flags);
        return declare(modifiers, result.getTypeName() + ' ' + method.owner.getTypeName() + '.' + method.name, isGeneric);
    }

    @Override
    public TypeVariable<Method>[] getTypeParameters() {
        return Generics.typeParameters(method);
    }

    public Type getGenericReturnType() {
        return Generics.returnType(method);
    }

    public Object getDefaultValue() {
        return ElementValues.defaultOf(method);
    }

    @Override
    public Annotation[][] getParameterAnnotations() {
        return makeParameterAnnotations();
    }

    @Override
    int addedParameters(int annotated) {
        throw wrongAnnotationCount();
    }

    @Override
    public AnnotatedType getAnnotatedReturnType() {
        return typeAnnotations().result(getGenericReturnType());
    }
}
