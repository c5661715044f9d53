// no-rom: it defines classes
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Signatures, annotations and parameters that are damaged, or whose classes have changed since they were compiled. */
public class Malformed {
    public enum Size { SMALL, LARGE }

    public static class Extra {}

    @Retention(RetentionPolicy.RUNTIME)
    public @interface Note { Size size(); Class<?>[] types(); int count(); }

    @Retention(RetentionPolicy.RUNTIME)
    public @interface Mark {}

    @Note(size = Size.LARGE, types = Extra.class, count = 1) @Mark
    public static class Subject {
        public List<String> field;
        public void take(Extra extra) {}
        public static class Inner {}
    }

    public record Named(int abc) { public Named {} }

    /** Defines the nested classes anew, with a change to one of them. */
    static class Patcher extends ClassLoader {
        final String patched;
        final UnaryOperator<String> patch;

        /** Changes one text of the constant pool. */
        Patcher(String patched, String from, String to) {
            this(patched, file -> file.replace(counted(from), counted(to)));
        }

        Patcher(String patched, UnaryOperator<String> patch) {
            super(null);
            this.patched = "Malformed$" + patched;
            this.patch = patch;
        }

        static String counted(String text) {
            return "" + (char) (text.length() >> 8) + (char) (text.length() & 255) + text;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = Malformed.class.getResourceAsStream(name + ".class")) {
                if (in == null) {
                    throw new ClassNotFoundException(name);
                }
                String file = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
                file = name.equals(patched) ? patch.apply(file) : file;
                return defineClass(name, file.getBytes(StandardCharsets.ISO_8859_1), 0, file.length());
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    static Class<?> subject(String patched, String from, String to) throws ClassNotFoundException {
        return new Patcher(patched, from, to).loadClass("Malformed$Subject");
    }

    public static void main(String[] args) throws Exception {
        String list = "Ljava/util/List<Ljava/lang/String;>;";
        for (String signature : List.of("", "Ljava/util/List<", "Ljava/util/List<>;", "Ljava/util/List<I>;", "Q", "TX", "[",
                "Ljava/lang/String")) {
            showKind(signature, () -> subject("Subject", list, signature).getField("field").getGenericType());
        }
        for (String signature : List.of("TX;", "Lno/Such<*>;", "Ljava/util/List<**>;", "Ljava/util/List<+Lno/Such;>;", "[[I", "I",
                "Ljava/util/Map.Entry<**>;", "Ljava/lang/String;junk", "LMalformed$Extra<*>;")) {
            show(signature, () -> subject("Subject", list, signature).getField("field").getGenericType());
        }
        Map<String, String> changes = new java.util.TreeMap<>(Map.of("LARGE", "HUGE", "LMalformed$Extra;", "LGone;",
                "LMalformed$Mark;", "LGone;", "count", "other", "LMalformed$Size;", "Ljava/lang/Thread$State;"));
        for (Map.Entry<String, String> change : changes.entrySet()) {
            annotations(change.toString(), subject("Subject", change.getKey(), change.getValue()));
        }
        annotations("not an annotation", subject("Subject", "LMalformed$Mark;", "Ljava/lang/String;"));
        annotations("no longer kept", subject("Mark", "RUNTIME", "CLASS"));
        annotations("int to long", subject("Note", "()I", "()J"));
        annotations("int to array", subject("Note", "()I", "()[I"));
        annotations("array of another", subject("Note", "()[Ljava/lang/Class;", "()[Ljava/lang/String;"));
        annotations("array to int", subject("Note", "()[Ljava/lang/Class;", "()I"));
        annotations("enum to string", subject("Note", "()LMalformed$Size;", "()Ljava/lang/String;"));
        show("twice", () -> subject("Subject", "LMalformed$Note;", "LMalformed$Mark;").getAnnotations());
        showKind("bad descriptor", () -> subject("Subject", "LMalformed$Note;", "Note").getAnnotations());
        Class<?> lacking = subject("Subject", "(LMalformed$Extra;)V", "(LGone;)V");
        show("missing parameter type", lacking::getDeclaredMethods);
        show("  another method", () -> lacking.getMethod("toString"));
        show("  fields", lacking::getFields);
        show("disowned", () -> new Patcher("Subject", "InnerClasses", "Other").loadClass("Malformed$Subject$Inner").getDeclaringClass());
        // The attribute's length and count, then the index of a name and the flags.
        for (String entry : List.of("\0\0\0\20", "\0\1\0\0", "\177\0\0\0", "\0\4\0\0", "\0\0\0\1")) {
            Patcher patcher = new Patcher("Named", file -> file.replaceFirst("(?s)(\0\0\0\5\1)....(?!.*\0\0\0\5\1)", "$1" + entry));
            show("parameter", () -> patcher.loadClass("Malformed$Named").getConstructors()[0].getParameters());
        }
        for (String damage : List.of("\0\3$2", "\0\2\177\0", "\0\2$2\0\4")) {
            String annotations = "(?s)(\0\0\0\36)\0\2(..)" + (damage.endsWith("\4") ? ".." : "");
            Patcher patcher = new Patcher("Subject", file -> file.replaceFirst(annotations, "$1" + damage));
            showKind("damaged", () -> patcher.loadClass("Malformed$Subject").getAnnotations());
        }
    }

    static void annotations(String label, Class<?> type) throws Exception {
        show(label, type::getAnnotations);
        Annotation note = type.getAnnotations()[0];
        for (String name : List.of("size", "types", "count")) {
            Method element = note.annotationType().getMethod(name);
            try {
                element.invoke(note);
            } catch (InvocationTargetException e) {
                System.out.println("  " + e.getCause());
            }
        }
    }
}
