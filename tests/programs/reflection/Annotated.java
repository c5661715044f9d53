// release: 21
// no-rom: it reflects on members
import static probe.Probe.show;

import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Annotations on declarations and on uses of types. */
public class Annotated {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Every {
        boolean z(); byte b(); char c(); short s(); int i(); long j(); float[] f(); double[] d();
        String[] text(); Class<?>[] types(); Thread.State state(); Tag tag(); Tag[] tags(); byte[] none();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Defaults { int a() default 1; String[] b() default "x"; Tag c() default @Tag(3); }

    @Retention(RetentionPolicy.RUNTIME) @Inherited @Repeatable(Tags.class)
    @interface Tag { int value(); }

    @Retention(RetentionPolicy.RUNTIME) @Inherited
    @interface Tags { Tag[] value(); }

    @interface Unseen {}

    @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER})
    @interface T { int value(); }

    @Every(z = true, b = -1, c = '\'', s = 2, i = 3, j = 4, f = {1.5f, 0f / 0, -1f / 0}, d = {1e10, 1d / 0}, none = {},
            text = {"a\"'\n\\\u00e9", ""}, types = {void.class, int[][].class, Map.Entry.class}, state = Thread.State.NEW,
            tag = @Tag(1), tags = {@Tag(2), @Tag(3)})
    @Tag(1) @Tag(2) @Unseen
    static class Parent {}

    @Defaults(b = {})
    static class Child extends Parent {}

    @Tags(@Tag(8)) @Tag(9)
    static class Grandchild extends Child {}

    @Tag(4) interface Face {}

    static class Implementer implements Face {}

    record Pair(@Tag(5) @T(1) List<@T(2) String> first, int second) {}

    enum Level { @Tag(6) LOW(0); Level(@Tag(7) @T(3) int weight) {} }

    static class Uses<@T(1) A extends @T(2) Object & @T(3) Comparable<@T(4) A>, B extends @T(5) Runnable>
            extends @T(6) ArrayList<@T(7) A> implements Cloneable, @T(8) Face {
        @T(9) int @T(10) [] @T(11) [] grid;
        @T(12) Map<@T(13) ? extends @T(14) A @T(15) [], @T(16) ? super @T(17) B> map;
        @T(18) Uses<A, @T(19) B>.@T(20) Inner<@T(21) ?>.@T(22) Innermost nested;
        Map.@T(23) Entry<? extends @T(24) Object, Annotated.@T(25) Plain> entry;

        @T(26) Uses() {}

        @Deprecated(since = "1") @SuppressWarnings("unchecked")
        <@T(27) C extends @T(28) Annotated.@T(29) Plain> @T(30) C run(@T(31) Uses<A, B> this, int first,
                @Tag(1) @Tag(2) @T(32) A @T(33) ... rest) throws Error, @T(34) Exception {
            return null;
        }

        class Inner<D> {
            Inner(@T(35) Uses<A, B> Uses.this, @Tag(3) @T(36) String name) {}
            class Innermost { void run(@T(37) Innermost this) {} }
        }
    }

    class Plain { Plain(@T(38) List<@T(39) String> list) {} }

    public static void main(String[] args) throws Exception {
        for (Class<?> type : List.of(Parent.class, Child.class, Grandchild.class, Implementer.class, Tag.class, Parent[].class,
                Deprecated.class, Runnable.class)) {
            describe(type);
        }
        describe(Pair.class.getRecordComponents()[0]);
        describe(Level.class.getField("LOW"));
        show("component", () -> tree(Pair.class.getRecordComponents()[0].getAnnotatedType()));
        values();
        show("extends", () -> tree(Uses.class.getAnnotatedSuperclass()) + trees(Uses.class.getAnnotatedInterfaces()));
        show("none", () -> Arrays.asList(Face.class.getAnnotatedSuperclass(), int[].class.getAnnotatedSuperclass(),
                trees(int[].class.getAnnotatedInterfaces())));
        variables(Uses.class.getTypeParameters());
        for (Field field : Uses.class.getDeclaredFields()) {
            AnnotatedType type = field.getAnnotatedType();
            show(field.getName(), () -> type + " = " + tree(type));
            show("  equal", () -> List.of(type.equals(field.getAnnotatedType()), type.equals(Uses.class.getAnnotatedSuperclass()),
                    type.hashCode() == field.getAnnotatedType().hashCode()));
        }
        for (Class<?> type : List.of(Uses.class, Uses.Inner.class, Uses.Inner.Innermost.class, Plain.class, Level.class, Pair.class)) {
            describeExecutable(type.getDeclaredConstructors()[0]);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("run")) {
                    describeExecutable(method);
                }
            }
        }
    }

    static void describe(AnnotatedElement element) {
        System.out.println(element);
        show("  all", element::getAnnotations);
        show("  declared", () -> element.getDeclaredAnnotations().length);
        show("  tag", () -> Arrays.asList(element.isAnnotationPresent(Tag.class), element.getAnnotation(Tag.class),
                element.getDeclaredAnnotation(Tag.class), element.isAnnotationPresent(Every.class)));
        show("  tags", () -> new Object[] {element.getAnnotationsByType(Tag.class), element.getDeclaredAnnotationsByType(Tag.class)});
    }

    static void values() throws Exception {
        Every every = Parent.class.getAnnotation(Every.class);
        every.f()[0] = 0;
        show("values", () -> new Object[] {every.z(), every.b(), every.c(), every.j(), every.f(), every.types(), every.tags()});
        show("kind", () -> List.of(every.annotationType(), Proxy.isProxyClass(every.getClass()),
                every == Parent.class.getAnnotation(Every.class), every.equals(every.tag())));
        Tag own = new Tag() {
            @Override public int value() { return 1; }
            @Override public Class<? extends Annotation> annotationType() { return Tag.class; }
        };
        show("equal", () -> List.of(every.tag().equals(own), every.tags()[0].equals(own),
                every.tag().equals(Parent.class.getAnnotationsByType(Tag.class)[0])));
        show("hash", () -> every.tag().hashCode() + " " + Child.class.getAnnotation(Defaults.class).hashCode());
        Method[] elements = Defaults.class.getDeclaredMethods();
        Arrays.sort(elements, Comparator.comparing(Method::getName));
        for (Method element : elements) {
            show("default of " + element.getName(), element::getDefaultValue);
        }
        show("no default", () -> Tag.class.getMethod("value").getDefaultValue());
        show("null", () -> String.class.getAnnotation(null));
    }

    static void variables(TypeVariable<?>[] variables) {
        for (TypeVariable<?> variable : variables) {
            show("  " + variable + " " + variable.getAnnotation(T.class), () -> trees(variable.getAnnotatedBounds()));
        }
    }

    static void describeExecutable(Executable executable) {
        show(executable.toString(), executable::getAnnotations);
        variables(executable.getTypeParameters());
        show("  result", () -> tree(executable.getAnnotatedReturnType()));
        show("  receiver", () -> tree(executable.getAnnotatedReceiverType()));
        show("  throws", () -> trees(executable.getAnnotatedExceptionTypes()));
        show("  parameters", executable::getParameterAnnotations);
        for (Parameter parameter : executable.getParameters()) {
            show("  " + parameter.getType(), () -> new Object[] {parameter.getAnnotationsByType(Tag.class), tree(parameter.getAnnotatedType())});
        }
    }

    static String trees(AnnotatedType[] types) {
        return Arrays.stream(types).map(Annotated::tree).toList().toString();
    }

    static String tree(AnnotatedType type) {
        if (type == null) {
            return "none";
        }
        T mark = type.getAnnotation(T.class);
        String text = (mark == null ? "" : "@" + mark.value() + " ") + type.getType().getTypeName().replaceAll("[\\w.]*[.$]", "");
        if (type instanceof AnnotatedParameterizedType p) {
            text += trees(p.getAnnotatedActualTypeArguments());
        } else if (type instanceof AnnotatedWildcardType w) {
            text += trees(w.getAnnotatedUpperBounds()) + trees(w.getAnnotatedLowerBounds());
        } else if (type instanceof AnnotatedArrayType a) {
            text += " of " + tree(a.getAnnotatedGenericComponentType());
        }
        return type.getAnnotatedOwnerType() == null ? text : "(" + text + " in " + tree(type.getAnnotatedOwnerType()) + ")";
    }
}
