package java.lang;

import java.io.Serializable;
import java.kvm.ClassState;
import java.kvm.Luxury;
import java.kvm.Reflection;
import java.lang.constant.ClassDesc;
import java.lang.constant.Constable;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Objects;
import java.util.Optional;

/** The superclass of enums. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable, Constable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    @SuppressWarnings("unchecked")
    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        return (T) IndexedSearch.find(type, name);
    }

    /** What a shaken image calls in place of {@link IndexedSearch#find}. */
    static class Search {
        static Object find(Class<?> type, String name) {
            Object[] constants = Reflection.enumConstants(type);
            if (constants == null) {
                throw new IllegalArgumentException(type.getName() + " is not an enum class");
            }
            int hash = Objects.requireNonNull(name, "Name is null").hashCode();
            for (Object constant : constants) {
                String candidate = ((Enum<?>) constant).name;
                if (candidate.hashCode() == hash && candidate.equals(name)) {
                    return constant;
                }
            }
            throw new IllegalArgumentException("No enum constant " + type.dottedName() + "." + name);
        }
    }

    static final class IndexedSearch extends Search {
        @Luxury
        static Object find(Class<?> type, String name) {
            ClassState state = ClassState.of(type);
            if (state.enumNames == null && type.isEnum()) {
                HashMap<String, Object> byName = new HashMap<>();
                Object[] constants = Reflection.enumConstants(type);
                for (int i = 0; constants != null && i < constants.length; i++) {
                    byName.put(((Enum<?>) constants[i]).name, constants[i]);
                }
                state.enumNames = byName;
            }
            Object found = state.enumNames == null ? null : ((HashMap<?, ?>) state.enumNames).get(name);
            return found != null ? found : Search.find(type, name);
        }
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

    public final Optional<EnumDesc<E>> describeConstable() {
        return getDeclaringClass().describeConstable().map(type -> EnumDesc.<E>of(type, name));
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    /** Describes a constant of an enum. */
    public static final class EnumDesc<E extends Enum<E>> extends DynamicConstantDesc<E> {
        private EnumDesc(ClassDesc type, String name) {
            super(ConstantDescs.BSM_ENUM_CONSTANT, name, type);
        }

        public static <E extends Enum<E>> EnumDesc<E> of(ClassDesc type, String name) {
            return new EnumDesc<>(type, name);
        }

        @Override
        @SuppressWarnings("unchecked")
        public E resolveConstantDesc(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
            return valueOf((Class<E>) constantType().resolveConstantDesc(lookup), constantName());
        }

        @Override
        public String toString() {
            return "EnumDesc[" + constantType().displayName() + "." + constantName() + "]";
        }
    }
}
