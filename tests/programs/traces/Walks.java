// release: 25
// no-rom: a shaken image lacks descriptors, bytecode offsets and the origins of frames
import static java.lang.StackWalker.Option.DROP_METHOD_INFO;
import static java.lang.StackWalker.Option.RETAIN_CLASS_REFERENCE;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import probe.Probe;

/** StackWalker: its options, what a frame tells, and who the caller is. */
public class Walks {
    static final StackWalker PLAIN = StackWalker.getInstance();
    static final StackWalker CLASSES = StackWalker.getInstance(RETAIN_CLASS_REFERENCE);

    static class Callee {
        final Class<?> maker = CLASSES.getCallerClass();

        static Class<?> caller() {
            return CLASSES.getCallerClass();
        }

        static Class<?> callerDespite(Option option) {
            return StackWalker.getInstance(EnumSet.of(RETAIN_CLASS_REFERENCE, option)).getCallerClass();
        }
    }

    static class Late {
        static final Class<?> INITIALIZER = CLASSES.getCallerClass();
    }

    static StackFrame top(StackWalker walker, long wide, String[] texts) {
        return walker.walk(Stream::findFirst).get();
    }

    static void describe(String title, StackFrame frame) {
        System.out.println(title);
        show("  class name", frame::getClassName);
        show("  class", frame::getDeclaringClass);
        show("  method", frame::getMethodName);
        show("  descriptor", frame::getDescriptor);
        show("  type", frame::getMethodType);
        show("  offset", frame::getByteCodeIndex);
        show("  file", frame::getFileName);
        show("  line", frame::getLineNumber);
        show("  native", frame::isNativeMethod);
        show("  element", frame::toStackTraceElement);
        show("  text", frame::toString);
    }

    /** The frames down to the one that {@code Probe} calls, less those that only one VM has. */
    static List<String> names(StackWalker walker) {
        return walker.walk(frames -> frames.takeWhile(frame -> !frame.getClassName().startsWith("probe."))
                .map(frame -> frame.getClassName().replaceAll("\\$\\$Lambda.*", "-lambda") + "."
                        + frame.getMethodName().replaceAll("\\$\\d+", ""))
                .filter(name -> !name.startsWith("jdk.") && !name.startsWith("java.lang.invoke."))
                .filter(name -> !name.startsWith("java.lang.reflect.") || name.endsWith(".Method.invoke"))
                .toList());
    }

    static List<String> traced() {
        return Arrays.stream(new Throwable().getStackTrace()).limit(2).map(StackTraceElement::getClassName).toList();
    }

    static <T> T deep(int depth, Supplier<T> bottom) {
        return depth == 0 ? bottom.get() : deep(depth - 1, bottom);
    }

    static String inThread(Probe.Value value) throws InterruptedException {
        String[] outcome = new String[1];
        Thread thread = new Thread(() -> outcome[0] = Probe.outcome(value, true), "other");
        thread.start();
        thread.join();
        return outcome[0];
    }

    static void options() throws Exception {
        describe("plain", top(PLAIN, 0, null));
        describe("with classes", top(CLASSES, 0, null));
        describe("without methods", top(StackWalker.getInstance(DROP_METHOD_INFO), 0, null));
        describe("only classes", top(StackWalker.getInstance(Set.of(DROP_METHOD_INFO, RETAIN_CLASS_REFERENCE), 1), 0, null));
        for (Option option : Option.values()) {
            StackWalker walker = StackWalker.getInstance(option);
            if (option != DROP_METHOD_INFO) {
                show(option.name(), () -> Walks.class.getDeclaredMethod("names", StackWalker.class).invoke(null, walker));
            }
            show("caller with " + option, () -> Callee.class.getDeclaredMethod("callerDespite", Option.class).invoke(null, option));
        }
        show("shared", () -> PLAIN == StackWalker.getInstance(Set.of()));
        show("no depth", () -> StackWalker.getInstance(Set.of(), 0));
        showKind("null option", () -> StackWalker.getInstance((Option) null));
        showKind("null among options", () -> StackWalker.getInstance(Collections.singleton(null)));
        showKind("null options", () -> StackWalker.getInstance(null, 1));
        showKind("null function", () -> PLAIN.walk(null));
        showKind("null action", () -> PLAIN.forEach(null));
    }

    static void callers() {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        show("caller", () -> Callee.caller());
        show("through a method reference", Callee::caller);
        show("through a handle", () -> lookup.findStatic(Callee.class, "caller", MethodType.methodType(Class.class)).invoke());
        show("trace through a handle", () -> lookup.findStatic(Walks.class, "traced", MethodType.methodType(List.class)).invoke());
        show("of a constructor", () -> Callee.class.getDeclaredConstructor().newInstance().maker);
        show("of an initialiser", () -> Late.INITIALIZER);
        show("without the option", () -> PLAIN.getCallerClass());
        show("on a thread", () -> inThread(() -> CLASSES.walk(frames -> frames.reduce((a, b) -> b).get().getDeclaringClass())));
    }

    static void streams() {
        show("deep", () -> deep(1500, () -> PLAIN.walk(frames -> frames.filter(it -> it.getClassName().equals("Walks")).count())));
        show("pulled from deeper", () -> deep(20, () -> PLAIN.walk(frames -> {
            int count = 0;
            for (Iterator<StackFrame> each = frames.iterator(); deep(count, each::hasNext); count++) {
                each.next();
            }
            return count;
        })));
        show("each", () -> {
            List<String> names = new ArrayList<>();
            PLAIN.forEach(frame -> names.add(frame.getClassName()));
            return names;
        });
        show("nested", () -> PLAIN.walk(outer -> top(PLAIN, 0, null).getMethodName() + outer.count()));
        show("closed", () -> PLAIN.walk(frames -> frames).count());
        show("closed, in part", () -> PLAIN.walk(Stream::iterator).next());
        show("another thread's", () -> PLAIN.walk(frames -> Probe.outcome(() -> inThread(frames::count), true)));
    }

    static void origins() {
        StackTraceElement own = new Throwable().getStackTrace()[0];
        StackTraceElement library = Thread.currentThread().getStackTrace()[0];
        for (StackTraceElement element : List.of(own, library)) {
            System.out.println(element.getClassLoaderName() + " " + element.getModuleName() + " "
                    + element.toString().replaceAll("\\(.*", ""));
        }
        for (String loader : new String[] {null, "app"}) {
            StackTraceElement made = new StackTraceElement(loader, null, null, "Walks", "origins", "Walks.java", own.getLineNumber());
            System.out.println(made + " " + made.equals(own));
        }
    }

    public static void main(String[] args) throws Exception {
        options();
        callers();
        streams();
        origins();
        try {
            CLASSES.getCallerClass();
        } catch (IllegalCallerException none) {
            System.out.println(none);
        }
    }
}
