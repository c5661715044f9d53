// release: 21
// no-rom: it reflects on members
import static probe.Probe.show;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** What classes declare and inherit, their generic types, and how they nest. */
public class Declarations {
    interface Top {
        int LIMIT = 1;
        Object get();
        default void hello() {}
        static void helper() {}
    }

    interface Left extends Top { @Override CharSequence get(); }

    interface Right extends Top { @Override default void hello() {} Object get(); void both(); }

    interface Other { void both(); int LIMIT = 2; }

    abstract static class Parent implements Left {
        public static String LIMIT = "parent";
        public static void inherited() {}
        public class Member {}
        private class Secret {}
    }

    public abstract static class Child extends Parent implements Other, Right {
        protected transient volatile int[][] grid;
        public Child(int... sizes) {}
        Child() throws IOException, Error {}
        @Override public String get() { return ""; }
        protected static final synchronized native void all();
    }

    static class Box<T extends Number & Comparable<? super T>, U> implements Serializable, Comparable<Box<T, ?>> {
        Map<? extends T[], ? super List<int[]>>[] maps;
        Box<T, Object>.Inner<U>.Innermost deep;
        Map.Entry<U, ? extends Object> entry;

        <X extends Exception> Box(T value) throws X {}

        class Inner<V extends U> {
            Inner(List<V> list) {}
            class Innermost { T outer; }
        }

        @SafeVarargs
        final <U extends Serializable> Object shadow(U first, List<U>... rest) throws IOException {
            class Local<W extends U> { U fromMethod; T fromClass; Local(List<W> list) { first.hashCode(); } }
            return new Local<>(null);
        }

        @Override public int compareTo(Box<T, ?> other) { return 0; }
    }

    sealed interface Shape permits Circle, Open, Kind {}

    record Circle<N>(double radius, List<N> tags, int... more) implements Shape { Circle {} }

    static non-sealed class Open implements Shape {}

    enum Kind implements Shape { PLAIN, FANCY { } }

    @interface Marker {}

    static final Object IN_INITIALISER = new Object() {};
    final Object inConstructor;

    Declarations() {
        inConstructor = new Object() { class Within {} Object made = new Within(); };
    }

    public static void main(String[] args) throws Exception {
        Class<?> local = new Box<Integer, String>(1).shadow("").getClass();
        Class<?> anonymous = new Declarations().inConstructor.getClass();
        for (Class<?> type : List.of(Top.class, Right.class, Child.class, Box.class, Box.Inner.class, Box.Inner.Innermost.class,
                local, Shape.class, Circle.class, Open.class, Kind.class, Kind.FANCY.getClass(), Marker.class, anonymous,
                anonymous.getDeclaredClasses()[0], IN_INITIALISER.getClass(), Box[][].class, int[].class, void.class,
                $Odd$1Name.Nested$Too.class)) {
            describe(type);
        }
        show("nest", () -> sorted(Open.class.getNestMembers()));
        show("nestmates", () -> List.of(Open.class.isNestmateOf(local), Open.class.isNestmateOf(Open[].class)));
        show("library", () -> List.of(Map.Entry.class.toGenericString(), Map.Entry.class.getDeclaringClass(),
                Enum.class.toGenericString(), Comparable.class.getMethods()[0].toGenericString()));
        Runnable lambda = () -> {};
        Class<?> hidden = lambda.getClass();
        show("lambda", () -> Arrays.asList(hidden.isHidden(), hidden.isSynthetic(), hidden.getCanonicalName(),
                hidden.isAnonymousClass(), hidden.getEnclosingClass(), hidden.getNestHost(), hidden.getDeclaredMethods().length));
        lookups();
    }

    static void describe(Class<?> type) {
        System.out.println(type.toGenericString() + " " + type.accessFlags() + " " + type.descriptorString());
        show("  names", () -> Arrays.asList(type.getSimpleName(), type.getCanonicalName(), type.arrayType().getTypeName()));
        show("  nesting", () -> Arrays.asList(type.isMemberClass(), type.isLocalClass(), type.isAnonymousClass(),
                type.getDeclaringClass(), type.getEnclosingClass(), type.getEnclosingMethod(), type.getEnclosingConstructor(),
                type.getNestHost(), Enum.class.isAssignableFrom(type) ? "the library's" : sorted(type.getClasses()),
                sorted(type.getDeclaredClasses())));
        show("  sealed " + type.isSealed(), type::getPermittedSubclasses);
        show("  extends", () -> tree(type.getGenericSuperclass()) + " " + trees(type.getGenericInterfaces()));
        for (TypeVariable<?> variable : type.getTypeParameters()) {
            show("  " + tree(variable), () -> trees(variable.getBounds()));
        }
        show("  public fields", type::getFields);
        for (Field field : type.getDeclaredFields()) {
            System.out.println("  " + field.toGenericString() + " " + field.accessFlags() + " " + tree(field.getGenericType()));
        }
        for (Constructor<?> constructor : sorted(type.getDeclaredConstructors())) {
            describe(constructor);
        }
        for (Method method : sorted(type.getDeclaredMethods())) {
            describe(method);
        }
        for (RecordComponent part : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            System.out.println("  " + part + " " + part.getGenericSignature() + " " + tree(part.getGenericType()) + " "
                    + part.getAccessor() + " " + part.getDeclaringRecord());
        }
    }

    static void describe(Executable executable) {
        System.out.println("  " + executable + " " + executable.accessFlags() + " " + executable.hashCode());
        System.out.println("    " + executable.toGenericString() + " " + Arrays.toString(executable.getParameters()));
    }

    static void lookups() throws Exception {
        for (Class<?> type : List.of(Left.class, Right.class, Child.class, Top[].class, int.class)) {
            show(type + " has", () -> sorted(type.getMethods()).stream().filter(m -> m.getDeclaringClass() != Object.class).toList());
            for (String name : List.of("get", "hello", "helper", "both", "inherited", "notify", "clone", "<init>")) {
                show("  " + name, () -> type.getMethod(name).getDeclaringClass() + " " + type.getMethod(name).getReturnType());
            }
            show("  LIMIT", () -> type.getField("LIMIT"));
        }
        show("bridged", () -> Child.class.getDeclaredMethod("get", (Class<?>[]) null));
        show("no method", () -> Child.class.getDeclaredMethod("get", int[].class, null, Open.class));
        show("no constructor", () -> Child.class.getConstructor());
        show("no field", () -> int[].class.getDeclaredField("length"));
        show("null", () -> Child.class.getMethod(null));
        Method get = Child.class.getMethod("get");
        show("copies", () -> List.of(get == Child.class.getMethod("get"), get.equals(Child.class.getMethod("get")),
                get.equals(Left.class.getMethod("get")), get.getName() == "get"));
        Type outer = Box.Inner.Innermost.class.getDeclaredField("outer").getGenericType();
        show("variables", () -> List.of(outer.equals(Box.class.getTypeParameters()[0]), outer.equals(Box.class.getTypeParameters()[1]),
                outer.hashCode() == (Box.class.hashCode() ^ "T".hashCode())));
        show("modifiers", () -> Modifier.toString(-1) + " " + Modifier.classModifiers() + " " + Modifier.methodModifiers());
        show("array of void", () -> void.class.arrayType());
        show("too many dimensions", () -> Class.forName("[".repeat(255) + "I").arrayType());
    }

    static <T> List<T> sorted(T[] items) {
        return Arrays.stream(items).sorted(Comparator.comparing(Object::toString)).toList();
    }

    static String trees(Type[] types) {
        return Arrays.stream(types).map(Declarations::tree).toList().toString();
    }

    static String tree(Type type) {
        if (type instanceof ParameterizedType p) {
            return "(" + p.getRawType() + trees(p.getActualTypeArguments()) + " in " + tree(p.getOwnerType()) + ")";
        } else if (type instanceof WildcardType w) {
            return "?" + trees(w.getUpperBounds()) + trees(w.getLowerBounds());
        } else if (type instanceof GenericArrayType a) {
            return "array of " + tree(a.getGenericComponentType());
        } else if (type instanceof TypeVariable<?> v) {
            return v.getName() + " of " + v.getGenericDeclaration();
        }
        return String.valueOf(type);
    }
}

/** A top-level class whose name looks like that of a nested one. */
class $Odd$1Name {
    interface Nested$Too {}
}
