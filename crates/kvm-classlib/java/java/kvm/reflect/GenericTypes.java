package java.kvm.reflect;

import java.kvm.reflect.Signature.Node;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;

/** The types that are not classes. Libraries have their own, which they make equal to these with the same hash codes. */
public final class GenericTypes {
    private GenericTypes() {}

    public static String join(Type[] types, String separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < types.length; i++) {
            text.append(i == 0 ? "" : separator).append(types[i].getTypeName());
        }
        return text.toString();
    }

    /** Such as {@code <K,V extends java.lang.Number>}, or nothing. */
    public static String declare(TypeVariable<?>[] variables) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < variables.length; i++) {
            Type[] bounds = variables[i].getBounds();
            text.append(i == 0 ? '<' : ',').append(variables[i].getName());
            if (bounds.length != 1 || bounds[0] != Object.class) {
                text.append(" extends ").append(join(bounds, " & "));
            }
        }
        return variables.length == 0 ? "" : text.append('>').toString();
    }

    static final class Parameterized implements ParameterizedType {
        private final Class<?> raw;
        private final Type[] arguments;
        private final Type owner;

        Parameterized(Class<?> raw, Type[] arguments, Type owner) {
            this.raw = raw;
            this.arguments = arguments;
            this.owner = owner;
        }

        @Override
        public Type[] getActualTypeArguments() {
            return arguments.clone();
        }

        @Override
        public Type getRawType() {
            return raw;
        }

        @Override
        public Type getOwnerType() {
            return owner;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof ParameterizedType)) {
                return false;
            }
            ParameterizedType that = (ParameterizedType) other;
            return raw.equals(that.getRawType()) && Objects.equals(owner, that.getOwnerType())
                    && Arrays.equals(arguments, that.getActualTypeArguments());
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(arguments) ^ Objects.hashCode(owner) ^ raw.hashCode();
        }

        @Override
        public String toString() {
            String name = raw.getName();
            if (owner instanceof Parameterized) {
                name = owner + "$" + name.replace(((Parameterized) owner).raw.getName() + '$', "");
            } else if (owner != null) {
                name = owner.getTypeName() + '$' + raw.getSimpleName();
            }
            return arguments.length == 0 ? name : name + '<' + join(arguments, ", ") + '>';
        }
    }

    static final class Array implements GenericArrayType {
        private final Type component;

        Array(Type component) {
            this.component = component;
        }

        @Override
        public Type getGenericComponentType() {
            return component;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof GenericArrayType && component.equals(((GenericArrayType) other).getGenericComponentType());
        }

        @Override
        public int hashCode() {
            return component.hashCode();
        }

        @Override
        public String toString() {
            return component.getTypeName().concat("[]");
        }
    }

    static final class Wildcard implements WildcardType {
        private final Generics scope;
        private final Node node;
        private Type bound;

        Wildcard(Generics scope, Node node) {
            this.scope = scope;
            this.node = node;
        }

        private Type bound() {
            return bound != null ? bound : (bound = scope.resolve(node.next));
        }

        @Override
        public Type[] getUpperBounds() {
            return new Type[] {node.kind == '+' ? bound() : Object.class};
        }

        @Override
        public Type[] getLowerBounds() {
            return node.kind == '-' ? new Type[] {bound()} : new Type[0];
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof WildcardType && Arrays.equals(getLowerBounds(), ((WildcardType) other).getLowerBounds())
                    && Arrays.equals(getUpperBounds(), ((WildcardType) other).getUpperBounds());
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(getLowerBounds()) ^ Arrays.hashCode(getUpperBounds());
        }

        @Override
        public String toString() {
            if (node.kind == '-') {
                return "? super ".concat(bound().getTypeName());
            }
            return node.kind == '*' || bound() == Object.class ? "?" : "? extends ".concat(bound().getTypeName());
        }
    }

    static final class Variable<D extends GenericDeclaration> implements TypeVariable<D> {
        private final Generics scope;
        private final Node node;
        private final int index;
        private Type[] bounds;

        Variable(Generics scope, Node node, int index) {
            this.scope = scope;
            this.node = node;
            this.index = index;
        }

        @Override
        public Type[] getBounds() {
            if (bounds == null) {
                bounds = scope.resolve(node.parts);
            }
            return bounds.clone();
        }

        @Override
        @SuppressWarnings("unchecked")
        public D getGenericDeclaration() {
            return (D) scope.declaration();
        }

        @Override
        public String getName() {
            return node.name;
        }

        @Override
        public AnnotatedType[] getAnnotatedBounds() {
            return typeAnnotations().bounds(index, getBounds());
        }

        @Override
        public <T extends Annotation> T getAnnotation(Class<T> type) {
            return typeAnnotations().onVariable(index).get(type);
        }

        @Override
        public Annotation[] getAnnotations() {
            return getDeclaredAnnotations();
        }

        @Override
        public Annotation[] getDeclaredAnnotations() {
            return typeAnnotations().onVariable(index).all();
        }

        private TypeAnnotations typeAnnotations() {
            return TypeAnnotations.of(scope.file(), scope.method() == null ? scope.file().attributes : scope.method().attributes);
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Variable)) {
                return false;
            }
            Variable<?> that = (Variable<?>) other;
            return scope.file() == that.scope.file() && scope.method() == that.scope.method() && node.name.equals(that.node.name);
        }

        @Override
        public int hashCode() {
            return scope.declaration().hashCode() ^ node.name.hashCode();
        }

        @Override
        public String toString() {
            return node.name;
        }
    }
}
