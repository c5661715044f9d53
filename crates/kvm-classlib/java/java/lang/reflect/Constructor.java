package java.lang.reflect;

import java.kvm.Members;
import java.kvm.reflect.DeclaredMethod;
import java.kvm.reflect.Generics;
import java.kvm.reflect.Nesting;
import java.lang.annotation.Annotation;

/** A constructor of a class. */
public final class Constructor<T> extends Executable {
    /** The declaring class, but for serialisation, which runs a superclass's constructor. */
    private final Class<?> instantiated;

    Constructor(DeclaredMethod constructor, Class<?> instantiated) {
        super(constructor);
        this.instantiated = instantiated;
    }

    @SuppressWarnings("unchecked")
    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, IllegalArgumentException, InvocationTargetException {
        DeclaredMethod constructor = method;
        if (!accessible && !constructor.isOpenToAll) {
            checkCaller(constructor.owner);
        }
        if ((constructor.file.flags & Modifier.ENUM) != 0) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(instantiated == constructor.owner ? constructor.file.flags : instantiated.getModifiers())) {
            throw new InstantiationException();
        }
        constructor.prepare();
        Object[] checked = constructor.checkedCopy(arguments);
        Object instance = Members.allocate(instantiated);
        try {
            constructor.callChecked(instance, checked);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
        return (T) instance;
    }

    @Override
    @SuppressWarnings("unchecked")
    public Class<T> getDeclaringClass() {
        return (Class<T>) method.owner;
    }

    @Override
    public String getName() {
        return method.owner.getName();
    }

    @Override
    public int getModifiers() {
        return method.flags;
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

    @Override
    public boolean equals(Object other) {
        return other instanceof Constructor && ((Constructor<?>) other).method == method;
    }

    @Override
    public int hashCode() {
        return method.owner.getName().hashCode();
    }

    @Override
    public String toString() {
        return declare(Modifier.prefix(method.flags & Modifier.ACCESS), getName(), false);
    }

    @Override
    public String toGenericString() {
        try {
            return declare(Modifier.prefix(method.flags & Modifier.ACCESS), getName(), true);
        } catch (RuntimeException unresolved) {
            return "<" + unresolved + ">";
        }
    }

    @Override
    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return Generics.typeParameters(method);
    }

    @Override
    public Annotation[][] getParameterAnnotations() {
        return makeParameterAnnotations();
    }

    @Override
    int addedParameters(int annotated) {
        int added = getParameterCount() - annotated;
        if (method.owner.isEnum()) {
            return added == 2 && method.descriptor.startsWith("(Ljava/lang/String;I") ? added : -1;
        } else if (Nesting.isLocalOrAnonymous(method.owner)) {
            return -1;
        } else if (added != 1 || !takesOuterInstance()) {
            throw wrongAnnotationCount();
        }
        return added;
    }

    @Override
    public AnnotatedType getAnnotatedReturnType() {
        return typeAnnotations().result(method.owner);
    }

    @Override
    public AnnotatedType getAnnotatedReceiverType() {
        return takesOuterInstance() ? typeAnnotations().receiver(method.owner.getDeclaringClass()) : null;
    }
}
