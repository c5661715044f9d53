import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import samples.Graph;

/**
 * Asks all that reflection can tell of the classes that it is given. If there are none, it reads the resource {@code stream} as
 * serialised objects. The status is 1 if anything was refused.
 */
public final class Parsing {
    private static int status;

    private interface Question {
        Object ask() throws Exception;
    }

    private Parsing() {}

    /** A refusal must not hide the questions after it. Printing an answer walks all of it. */
    private static void ask(Question question) {
        try {
            Arrays.deepToString(new Object[] {question.ask()});
        } catch (Throwable refusal) {
            status = 1;
            refusal.printStackTrace();
        }
    }

    private static void annotations(AnnotatedElement element) {
        ask(() -> {
            for (Annotation annotation : element.getAnnotations()) {
                ask(() -> annotation.equals(element.getAnnotation(annotation.annotationType())) + " " + annotation.hashCode());
                ask(() -> element.getAnnotationsByType(annotation.annotationType()));
            }
            return null;
        });
    }

    private static void variables(GenericDeclaration declaration) {
        ask(() -> {
            for (TypeVariable<?> variable : declaration.getTypeParameters()) {
                annotations(variable);
                ask(variable::getAnnotatedBounds);
            }
            return null;
        });
    }

    private static void executable(Executable executable) {
        annotations(executable);
        variables(executable);
        ask(executable::toGenericString);
        ask(executable::getParameterAnnotations);
        ask(() -> new AnnotatedType[] {executable.getAnnotatedReturnType(), executable.getAnnotatedReceiverType()});
        ask(executable::getAnnotatedExceptionTypes);
        ask(() -> executable instanceof Method method ? method.getDefaultValue() : null);
        ask(() -> {
            for (Parameter parameter : executable.getParameters()) {
                ask(() -> parameter + " " + parameter.getAnnotatedType());
            }
            return null;
        });
    }

    private static Object inspect(Class<?> type) {
        annotations(type);
        variables(type);
        ask(type::toGenericString);
        ask(type::getAnnotatedSuperclass);
        ask(type::getAnnotatedInterfaces);
        ask(type::getDeclaredClasses);
        ask(type::getNestMembers);
        ask(type::getPermittedSubclasses);
        ask(() -> new Object[] {type.getCanonicalName(), type.getEnclosingMethod(), type.getEnclosingConstructor()});
        ask(() -> ObjectStreamClass.lookup(type));
        for (Field field : type.getDeclaredFields()) {
            annotations(field);
            ask(field::getAnnotatedType);
        }
        for (Executable[] list : new Executable[][] {type.getDeclaredMethods(), type.getDeclaredConstructors()}) {
            for (Executable executable : list) {
                executable(executable);
            }
        }
        for (RecordComponent component : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            annotations(component);
            ask(component::getAnnotatedType);
        }
        return null;
    }

    private static Object deserialise() throws Exception {
        Object read = new ObjectInputStream(new ByteArrayInputStream(Guests.resource("stream"))).readObject();
        if (read instanceof Graph graph) {
            graph.checkTypes();
        }
        new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(read);
        return read;
    }

    public static void main(String[] names) {
        Guests loader = new Guests(names, index -> true);
        for (String name : names) {
            ask(() -> inspect(loader.loadClass(name)));
        }
        if (names.length == 0) {
            ask(Parsing::deserialise);
        }
        System.exit(status);
    }
}
