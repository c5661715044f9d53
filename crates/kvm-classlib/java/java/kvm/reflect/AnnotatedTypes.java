package java.kvm.reflect;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedTypeVariable;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;

/** Uses of types. Each knows its place, as {@link TypeAnnotations} has places. */
final class AnnotatedTypes {
    /** A path counts its steps in one byte. The limit also ends a circle of classes that claim to enclose each other. */
    private static final int MOST_STEPS = 256;

    private AnnotatedTypes() {}

    /** Null for a variable, a wildcard or a generic array. */
    static Class<?> rawClass(Type type) {
        Type raw = type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type;
        return raw instanceof Class ? (Class<?>) raw : null;
    }

    /** The use of a type whose outermost part is at {@code start}. An inner class is a step beyond the class around it. */
    static AnnotatedType within(TypeAnnotations source, String start, Type type) {
        StringBuilder place = new StringBuilder(start == null ? "" : start);
        Type part = type;
        while (place.length() < TypeAnnotations.TARGET_LENGTH + MOST_STEPS && rawClass(part) != null
                && !Modifier.isStatic(rawClass(part).getModifiers())) {
            part = part instanceof Class ? Nesting.claimedEnclosing((Class<?>) part) : ((ParameterizedType) part).getOwnerType();
            if (part != null) {
                place.append(TypeAnnotations.INTO_NESTED);
            }
        }
        return at(source, start == null ? null : place.toString(), type);
    }

    static AnnotatedType at(TypeAnnotations source, String place, Type type) {
        if (type instanceof GenericArrayType || type instanceof Class && ((Class<?>) type).isArray()) {
            return new Array(source, place, type);
        } else if (type instanceof ParameterizedType) {
            return new Parameterized(source, place, type);
        } else if (type instanceof WildcardType) {
            return new Wildcard(source, place, type);
        }
        return type instanceof TypeVariable ? new Variable(source, place, type) : new Plain(source, place, type);
    }

    private static String join(Object[] parts, String separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < parts.length; i++) {
            text.append(i == 0 ? "" : separator).append(parts[i]);
        }
        return text.toString();
    }

    private static class Plain implements AnnotatedType {
        final TypeAnnotations source;
        final String place;
        final Type type;

        Plain(TypeAnnotations source, String place, Type type) {
            this.source = source;
            this.place = place;
            this.type = type;
        }

        final AnnotatedType step(int step, Type part) {
            return within(source, place == null ? null : place + (char) step, part);
        }

        /** The uses of types that it is made of, but for its owner. */
        AnnotatedType[] parts() {
            return new AnnotatedType[0];
        }

        final String prefix() {
            Annotation[] annotations = getAnnotations();
            return annotations.length == 0 ? "" : join(annotations, " ").concat(" ");
        }

        @Override
        public final Type getType() {
            return type;
        }

        @Override
        public final AnnotatedType getAnnotatedOwnerType() {
            Type owner = type instanceof Class ? ((Class<?>) type).getDeclaringClass()
                    : type instanceof ParameterizedType ? ((ParameterizedType) type).getOwnerType() : null;
            int last = place == null ? 0 : place.length() - 1;
            boolean isInner = last >= TypeAnnotations.TARGET_LENGTH && place.charAt(last) == TypeAnnotations.INTO_NESTED;
            return owner == null ? null : at(source, isInner ? place.substring(0, last) : null, owner);
        }

        @Override
        public final <T extends Annotation> T getAnnotation(Class<T> annotationType) {
            return source.at(place).get(annotationType);
        }

        @Override
        public final Annotation[] getAnnotations() {
            return source.at(place).all();
        }

        @Override
        public final Annotation[] getDeclaredAnnotations() {
            return getAnnotations();
        }

        @Override
        public final boolean equals(Object other) {
            if (other == null || other.getClass() != getClass()) {
                return false;
            }
            Plain that = (Plain) other;
            return type.equals(that.type) && Arrays.equals(getAnnotations(), that.getAnnotations())
                    && Objects.equals(getAnnotatedOwnerType(), that.getAnnotatedOwnerType())
                    && Arrays.equals(parts(), that.parts());
        }

        @Override
        public final int hashCode() {
            return type.hashCode() ^ Arrays.hashCode(getAnnotations()) ^ Arrays.hashCode(parts());
        }

        @Override
        public String toString() {
            return prefix().concat(type.getTypeName());
        }
    }

    private static final class Array extends Plain implements AnnotatedArrayType {
        Array(TypeAnnotations source, String place, Type type) {
            super(source, place, type);
        }

        @Override
        public AnnotatedType getAnnotatedGenericComponentType() {
            return step(TypeAnnotations.INTO_ARRAY, type instanceof Class
                    ? ((Class<?>) type).getComponentType() : ((GenericArrayType) type).getGenericComponentType());
        }

        @Override
        AnnotatedType[] parts() {
            return new AnnotatedType[] {getAnnotatedGenericComponentType()};
        }

        @Override
        public String toString() {
            StringBuilder brackets = new StringBuilder();
            AnnotatedType part = this;
            for (; part instanceof Array; part = ((Array) part).getAnnotatedGenericComponentType()) {
                String prefix = ((Array) part).prefix();
                brackets.append(prefix.isEmpty() ? "" : " ").append(prefix.trim()).append("[]");
            }
            return part.toString() + brackets;
        }
    }

    private static final class Parameterized extends Plain implements AnnotatedParameterizedType {
        Parameterized(TypeAnnotations source, String place, Type type) {
            super(source, place, type);
        }

        @Override
        public AnnotatedType[] getAnnotatedActualTypeArguments() {
            return parts();
        }

        @Override
        AnnotatedType[] parts() {
            Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            AnnotatedType[] parts = new AnnotatedType[arguments.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = step(TypeAnnotations.INTO_ARGUMENT + 4 * Math.min(i, MOST_STEPS), arguments[i]);
            }
            return parts;
        }

        @Override
        public String toString() {
            AnnotatedType[] arguments = parts();
            return prefix() + rawClass(type).getTypeName() + (arguments.length == 0 ? "" : '<' + join(arguments, ", ") + '>');
        }
    }

    private static final class Wildcard extends Plain implements AnnotatedWildcardType {
        Wildcard(TypeAnnotations source, String place, Type type) {
            super(source, place, type);
        }

        private boolean isBoundedBelow() {
            return ((WildcardType) type).getLowerBounds().length > 0;
        }

        @Override
        AnnotatedType[] parts() {
            WildcardType wildcard = (WildcardType) type;
            Type[] bounds = isBoundedBelow() ? wildcard.getLowerBounds() : wildcard.getUpperBounds();
            return new AnnotatedType[] {step(TypeAnnotations.INTO_BOUND, bounds[0])};
        }

        @Override
        public AnnotatedType[] getAnnotatedLowerBounds() {
            return isBoundedBelow() ? parts() : new AnnotatedType[0];
        }

        @Override
        public AnnotatedType[] getAnnotatedUpperBounds() {
            return isBoundedBelow() ? new AnnotatedType[] {at(source, null, Object.class)} : parts();
        }

        @Override
        public String toString() {
            AnnotatedType bound = parts()[0];
            if (isBoundedBelow()) {
                return prefix() + "? super " + bound;
            }
            return prefix() + (bound.getType() == Object.class && bound.getAnnotations().length == 0 ? "?" : "? extends " + bound);
        }
    }

    private static final class Variable extends Plain implements AnnotatedTypeVariable {
        Variable(TypeAnnotations source, String place, Type type) {
            super(source, place, type);
        }

        @Override
        public AnnotatedType[] getAnnotatedBounds() {
            return ((TypeVariable<?>) type).getAnnotatedBounds();
        }
    }
}
