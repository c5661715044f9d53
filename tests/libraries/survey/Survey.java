package survey;

import java.io.File;
import java.io.IOException;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Reflects on every class of the JAR on the class path, and prints a count and a digest for each kind of question. A seed chooses
 * the members that are looked up and used. With {@code -Dverbose=true} it prints every answer, to find the one that differs.
 *
 * <p>What the JDK's classes declare is left out, as kvm's have other private parts.
 */
public final class Survey {
    private static final boolean VERBOSE = Boolean.getBoolean("verbose");
    private static final Object[] VALUES = {null, 1, 2L, 'c', 0.5, true, "text", new Object[0]};

    private final Map<String, long[]> digests = new TreeMap<>();
    private final Random random = new Random();
    private Class<?> type;

    private Survey() {}

    /** @param skipped how the names begin of classes whose declarations name parts of Java SE that kvm lacks */
    public static void run(String... skipped) throws IOException {
        Survey survey = new Survey();
        for (String name : classNames()) {
            if (Arrays.stream(skipped).noneMatch(name::startsWith)) {
                survey.visit(name);
            }
        }
        survey.digests.forEach((topic, digest) -> System.out.println(topic + " " + digest[0] + " " + Long.toHexString(digest[1])));
    }

    private static List<String> classNames() throws IOException {
        String path = System.getProperty("java.class.path");
        List<String> names = new ArrayList<>();
        try (ZipFile jar = new ZipFile(path.substring(path.lastIndexOf(File.pathSeparatorChar) + 1))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.startsWith("META-INF/") && !name.equals("module-info.class")) {
                    names.add(name.substring(0, name.length() - ".class".length()).replace('/', '.'));
                }
            }
        }
        Collections.sort(names);
        return names;
    }

    private void note(String topic, Callable<Object> question) {
        String answer;
        try {
            answer = text(question.call());
        } catch (Throwable thrown) {
            answer = thrown.toString();
        }
        long[] digest = digests.computeIfAbsent(topic, unused -> new long[2]);
        digest[0]++;
        digest[1] = digest[1] * 1_000_003 + answer.hashCode();
        if (VERBOSE) {
            System.out.println(type + " " + topic + " " + answer);
        }
    }

    private void visit(String name) {
        type = null;
        random.setSeed(name.hashCode() + Long.getLong("seed", 0));
        note("classes", () -> type = Class.forName(name, false, Survey.class.getClassLoader()));
        if (type == null) {
            return;
        }
        note("headers", () -> all(type.toGenericString(), type.getModifiers(), type.getSimpleName(), type.getCanonicalName(),
                type.getGenericSuperclass(), type.getGenericInterfaces(), variables(type.getTypeParameters()),
                type.getAnnotatedSuperclass(), type.getAnnotatedInterfaces()));
        note("nesting", () -> all(type.isMemberClass(), type.isLocalClass(), type.isAnonymousClass(), type.getDeclaringClass(),
                type.getEnclosingClass(), type.getEnclosingMethod(), type.getEnclosingConstructor(), type.getNestHost(),
                sorted(type.getDeclaredClasses()), sorted(type.getNestMembers()), type.getPermittedSubclasses()));
        annotations(type);
        note("members", this::members);
        if (Serializable.class.isAssignableFrom(type)) {
            note("serial forms", () -> all(ObjectStreamClass.lookup(type).getSerialVersionUID(), ObjectStreamClass.lookup(type).getFields()));
        }
    }

    private Object members() {
        Field[] fields = type.getDeclaredFields();
        Method[] methods = byName(type.getDeclaredMethods());
        Constructor<?>[] constructors = sorted(type.getDeclaredConstructors());
        for (Field field : fields) {
            note("fields", () -> all(field.toGenericString(), field.getModifiers(), field.getGenericType(), field.getAnnotatedType()));
            annotations(field);
        }
        for (Constructor<?> constructor : constructors) {
            executable("constructors", constructor);
        }
        for (Method method : methods) {
            executable("methods", method);
            note("results", () -> all(method.getGenericReturnType(), method.isDefault(), method.getDefaultValue()));
        }
        Method[] inherited = byName(ofProgram(type.getMethods()));
        note("public members", () -> all(Arrays.stream(inherited).mapToInt(Method::hashCode).sum(), inherited.length,
                ofProgram(type.getFields()), type.getConstructors().length));
        if (inherited.length > 0) {
            lookUp(oneOf(inherited));
        }
        if (fields.length > 0) {
            use(oneOf(fields));
        }
        return all(fields.length, methods.length, constructors.length);
    }

    private void executable(String topic, Executable executable) {
        note(topic, () -> all(executable.toGenericString(), executable.getModifiers(), variables(executable.getTypeParameters())));
        annotations(executable);
        if (random.nextInt(4) == 0) {
            note("parameters", () -> all(executable, executable.getGenericParameterTypes(), executable.getParameters(),
                    executable.getParameterAnnotations(), executable.getAnnotatedReceiverType(),
                    executable.getAnnotatedReturnType(), executable.getAnnotatedExceptionTypes(),
                    Arrays.stream(executable.getParameters()).map(Parameter::getAnnotatedType).toArray()));
        }
    }

    private void annotations(AnnotatedElement element) {
        for (Annotation annotation : element.getAnnotations()) {
            note("annotations", () -> all(annotation, element.getAnnotation(annotation.annotationType()).equals(annotation)));
        }
    }

    /** The calls all fail before the method runs, since none has the right number of arguments. */
    private void lookUp(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        note("lookups", () -> type.getMethod(method.getName(), parameters));
        note("lookups", () -> type.getDeclaredMethod(method.getName(), parameters));
        note("lookups", () -> type.getDeclaredConstructor(parameters));
        if (!Modifier.isPublic(method.getDeclaringClass().getModifiers()) && !method.getDeclaringClass().isMemberClass()) {
            note("refusals", () -> method.invoke("receiver", new Object[parameters.length + 1]));
        }
    }

    /** To use a field initialises its class, so only the refusals and the constants of enums are tried. */
    private void use(Field field) {
        Object value = oneOf(VALUES);
        note("lookups", () -> type.getDeclaredField(field.getName()).equals(field));
        if (!Modifier.isPublic(field.getModifiers())) {
            note("refusals", () -> field.get("holder"));
        } else if (field.isEnumConstant()) {
            field.setAccessible(true);
            note("constants", () -> ((Enum<?>) field.get(value)).ordinal());
            note("refusals", () -> {
                field.set(null, value);
                return "written";
            });
        }
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Object[] all(Object... answers) {
        return answers;
    }

    private static Object[] variables(TypeVariable<?>[] variables) {
        return Arrays.stream(variables).map(it -> all(it.getBounds(), it.getAnnotatedBounds())).toArray();
    }

    private static <M extends Member> M[] ofProgram(M[] members) {
        return Arrays.stream(members).filter(it -> it.getDeclaringClass().getClassLoader() != null).toList()
                .toArray(Arrays.copyOf(members, 0));
    }

    private static <T> T[] sorted(T[] items) {
        Arrays.sort(items, Comparator.comparing(Object::toString));
        return items;
    }

    private static Method[] byName(Method[] methods) {
        Arrays.sort(methods, Comparator.comparing(Method::getName).thenComparing(Method::getParameterCount)
                .thenComparing(Method::toString));
        return methods;
    }

    /** Takes generic types apart, to show what their own text does not. */
    private static String text(Object answer) {
        if (answer instanceof Object[] parts) {
            StringBuilder text = new StringBuilder("[");
            for (Object part : parts) {
                text.append(text(part)).append(' ');
            }
            return text.append(']').toString();
        } else if (answer instanceof ParameterizedType generic) {
            Class<?> raw = (Class<?>) generic.getRawType();
            return text(all(raw, generic.getActualTypeArguments(), raw.getClassLoader() == null ? null : generic.getOwnerType()));
        } else if (answer instanceof WildcardType wildcard) {
            return text(all(wildcard.getUpperBounds(), wildcard.getLowerBounds()));
        } else if (answer instanceof GenericArrayType array) {
            return text(array.getGenericComponentType()) + "[]";
        } else if (answer instanceof TypeVariable<?> variable) {
            return variable.getName() + " of " + variable.getGenericDeclaration().getClass().getSimpleName();
        }
        return answer != null && answer.getClass().isArray() ? Arrays.deepToString(all(answer)) : String.valueOf(answer);
    }
}
