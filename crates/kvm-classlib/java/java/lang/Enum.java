package java.lang;

import java.io.Serializable;
import java.kvm.Reflection;
import java.util.Objects;

/** The superclass of enums. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    @SuppressWarnings("unchecked")
    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        Object[] constants = Reflection.enumConstants(type);
        if (constants == null) {
            throw new IllegalArgumentException(type.getName() + " is not an enum class");
        }
        int hash = Objects.requireNonNull(name, "Name is null").hashCode();
        for (Object constant : constants) {
            String candidate = ((Enum<?>) constant).name;
            if (candidate.hashCode() == hash && candidate.equals(name)) {
                return (T) constant;
            }
        }
        throw new IllegalArgumentException("No enum constant " + type.dottedName() + "." + name);
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    /** The enum itself, even for a constant with a class body. */
    @SuppressWarnings("unchecked")
    public final Class<E> getDeclaringClass() {
        Class<?> parent = getClass().getSuperclass();
        return (Class<E>) (parent == Enum.class ? getClass() : parent);
    }

    @Override
    public final int compareTo(E other) {
        Enum<?> that = other;
        if (that.getClass() != getClass() && that.getDeclaringClass() != getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - that.ordinal;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}
