// no-rom: it defines classes
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import probe.Probe;
import support.Isolated;

/** Proxy classes, and what their calls give to a handler and take from it. */
@SuppressWarnings("deprecation")
public class Proxies {
    private static final ClassLoader SYSTEM = ClassLoader.getSystemClassLoader();
    private static final InvocationHandler ECHO =
            (proxy, method, arguments) -> method + " " + Arrays.deepToString(arguments);

    public interface Wide {
        String all(boolean z, byte b, char c, short s, int i, long j, float f, double d, int[] array);

        long count();

        void nothing();

        @Override
        String toString();

        static void helper() {}
    }

    public interface General {
        Object get() throws IOException, InterruptedException;

        default String greet(long times) {
            return "general " + times;
        }

        default double half(int value) {
            return value / 2.0;
        }
    }

    public interface Special extends General {
        @Override
        String get() throws FileNotFoundException;

        @Override
        default String greet(long times) {
            return "special " + times;
        }
    }

    public interface Careful {
        Object get() throws FileNotFoundException, CloneNotSupportedException;
    }

    public interface Whole {
        int get();
    }

    public interface Numeric {
        Integer get();
    }

    public interface Textual {
        String get();
    }

    interface Closed {
        String name();
    }

    public sealed interface Sealed {}

    record Permitted() implements Sealed {}

    static class Handmade extends Proxy {
        Handmade(InvocationHandler handler) {
            super(handler);
        }
    }

    private static void show(String label, Probe.Value value) {
        String outcome = Probe.outcome(value, true);
        System.out.println(label + ": " + outcome.replaceAll("@[0-9a-f]+", "@").replaceAll("([pP]roxy)[0-9]+", "$1N"));
    }

    @SuppressWarnings("unchecked")
    private static <T> T make(InvocationHandler handler, Class<?>... interfaces) {
        return (T) Proxy.newProxyInstance(SYSTEM, interfaces, handler);
    }

    public static void main(String[] args) throws Exception {
        classes();
        refusals();
        calls();
        exceptions();
        defaults();
    }

    private static void classes() throws Exception {
        ClassLoader[] loaders = {SYSTEM, SYSTEM, null, ClassLoader.getPlatformClassLoader(), new Isolated("own"), SYSTEM};
        Class<?>[][] lists = {{Wide.class}, {Wide.class, Closed.class}, {Runnable.class}, {List.class}, {Closeable.class}, {}};
        for (int i = 0; i < loaders.length; i++) {
            ClassLoader loader = loaders[i];
            Class<?> type = Proxy.getProxyClass(loader, lists[i]);
            Class<?> again = Proxy.newProxyInstance(loader, lists[i], ECHO).getClass();
            show("class", () -> new Object[] {
                type, Modifier.toString(type.getModifiers()), type.getInterfaces(), type.getModule(), type == again,
                type.getClassLoader() == loader, Proxy.isProxyClass(type), type.isHidden(), type.isSynthetic(),
                Class.forName(type.getName(), false, loader) == type, type.getProtectionDomain().getCodeSource()
            });
        }
        Class<?> type = Proxy.getProxyClass(SYSTEM, Careful.class, General.class);
        show("methods", () -> Arrays.stream(type.getDeclaredMethods()).filter(each -> Modifier.isPublic(each.getModifiers()))
                .sorted(Comparator.comparing(Method::getName)).toArray());
        Object made = type.getConstructor(InvocationHandler.class).newInstance(ECHO);
        show("constructed", () -> made + " " + (Proxy.getInvocationHandler(made) == ECHO));
        show("handmade", () -> Proxy.isProxyClass(Handmade.class) + " " + Proxy.isProxyClass(Proxy.class));
        show("  its handler", () -> Proxy.getInvocationHandler(new Handmade(ECHO)));
    }

    private static void refusals() {
        Class<?>[][] lists = {
            {String.class}, {int.class}, {Wide.class, Wide.class}, {Sealed.class}, {Whole.class, General.class},
            {Numeric.class, General.class, Textual.class}, {null}, null
        };
        for (Class<?>[] list : lists) {
            show("refused", () -> make(ECHO, list));
        }
        show("no handler", () -> make(null, Wide.class));
        show("invisible", () -> Proxy.getProxyClass(null, Wide.class));
        show("  to platform", () -> Proxy.getProxyClass(ClassLoader.getPlatformClassLoader(), Wide.class));
        show("another's package", () -> Proxy.getProxyClass(new Isolated("own"), Closed.class));
    }

    private static void calls() throws Exception {
        Wide wide = make(ECHO, Wide.class, Closed.class);
        show("arguments", () -> wide.all(true, (byte) -1, 'c', (short) -2, 3, 1L << 40, 0.5f, -0.25, new int[] {9}));
        show("none", () -> wide.toString() + ", " + ((Closed) wide).name());
        Probe.showKind("void", wide::nothing);
        for (Object result : new Object[] {5L, 5, null}) {
            System.out.println(result + " for a long: " + Probe.outcome(Proxies.<Wide>make((p, m, a) -> result, Wide.class)::count, false));
        }
        show("Object's", () -> Proxies.<Object>make((p, m, a) -> m.getName().equals("equals") ? a[0] == null : 7).hashCode());
        show("first interface", () -> Proxies.<General>make(ECHO, Careful.class, General.class).get());
        show("narrower result", () -> Proxies.<General>make(ECHO, Special.class).get());
        show("  listed later", () -> Proxies.<General>make(ECHO, General.class, Textual.class).get());
    }

    private static void exceptions() {
        Throwable[] all = {
            new FileNotFoundException(), new IOException(), new InterruptedException(), new AssertionError(),
            new IllegalStateException(), new Throwable()
        };
        for (Throwable thrown : all) {
            InvocationHandler thrower = (proxy, method, arguments) -> {
                throw thrown;
            };
            show(thrown.toString(), () -> Proxies.<General>make(thrower, General.class).get());
            show("  with two interfaces", () -> {
                try {
                    return Proxies.<General>make(thrower, General.class, Careful.class).get();
                } catch (UndeclaredThrowableException wrapper) {
                    return wrapper + " " + (wrapper.getUndeclaredThrowable() == thrown);
                }
            });
        }
    }

    private static void defaults() throws Exception {
        General general = make(InvocationHandler::invokeDefault, General.class);
        General special = make(InvocationHandler::invokeDefault, Special.class);
        General both = make(InvocationHandler::invokeDefault, Special.class, General.class);
        Method greet = General.class.getMethod("greet", long.class);
        show("default", () -> general.greet(1) + ", " + special.greet(2) + ", " + special.half(3));
        show("abstract", general::get);
        show("overridden", () -> InvocationHandler.invokeDefault(special, greet, 4L));
        show("  but listed", () -> InvocationHandler.invokeDefault(both, greet, 4));
        show("not a proxy", () -> InvocationHandler.invokeDefault("text", greet, 4L));
        show("not its interface", () -> InvocationHandler.invokeDefault(make(ECHO, Wide.class), greet, 4L));
        Probe.showKind("too few", () -> InvocationHandler.invokeDefault(general, greet));
        Probe.showKind("wrong type", () -> InvocationHandler.invokeDefault(general, greet, "four"));
        Comparator<String> order = make((proxy, method, arguments) -> method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments) : arguments[0].toString().length(), Comparator.class);
        show("the library's", () -> order.reversed().compare("a", "three"));
    }
}
