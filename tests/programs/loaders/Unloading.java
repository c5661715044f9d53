// flags: -Xmx16m
// no-rom: it defines classes
// no-stress: it defines classes over and over
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.Supplier;
import support.Isolated;

/** A loader goes once nothing reaches it or its classes, and no sooner. */
public class Unloading {
    private static final String COUNTER = "guest.Counter";

    private static Object kept;
    private static WeakReference<ClassLoader> watched;

    private interface Use {
        Object of(Isolated loader) throws Exception;
    }

    /** It takes much of the heap, so few can be alive at once. */
    private static final class Heavy extends Isolated {
        final byte[] ballast = new byte[1 << 20];

        static {
            registerAsParallelCapable();
        }

        Heavy() {
            super("heavy");
        }
    }

    public static void main(String[] args) throws Exception {
        Supplier<Object> survivor = new Isolated("survivor").make(COUNTER);
        System.out.println(survivor.get());
        keep("a string that it made", loader -> loader.run(COUNTER));
        keep("an instance", loader -> loader.make(COUNTER));
        keep("a class", loader -> loader.loadClass(COUNTER));
        keep("an empty array", loader -> Array.newInstance(loader.loadClass(COUNTER), 0));
        keep("a method", loader -> loader.loadClass(COUNTER).getMethod("get"));
        keep("a throwable", Unloading::thrownByGuest);
        keep("a proxy", loader -> Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, (p, m, a) -> null));
        keep("a loader that took a class from it", loader -> {
            Isolated borrower = new Isolated("borrower");
            borrower.special.put(COUNTER, loader);
            Class.forName(COUNTER, false, borrower);
            borrower.special.clear();
            return borrower;
        });
        keep("a thread whose context it is", loader -> {
            Thread thread = new Thread();
            thread.setContextClassLoader(loader);
            return thread;
        });

        Thread thread = new Thread(Unloading::runInGuest);
        thread.start();
        thread.join();
        System.out.println("after the frame: " + state());

        int firsts = 0;
        for (int round = 0; round < 100; round++) {
            firsts += new Heavy().run(COUNTER).equals("first 1") ? 1 : 0;
        }
        System.out.println(firsts + " rounds began anew");
        System.out.println(survivor.get());
    }

    private static void keep(String what, Use use) throws Exception {
        start(use);
        String before = state() + placeOfThrow();
        kept = null;
        System.out.println("with " + what + ": " + before + ", without: " + state());
    }

    private static String placeOfThrow() {
        return kept instanceof Throwable thrown ? " in " + thrown.getStackTrace()[0].getClassName() : "";
    }

    private static void start(Use use) throws Exception {
        Isolated loader = new Isolated("dropped");
        watched = new WeakReference<>(loader);
        kept = use.of(loader);
    }

    private static String state() {
        System.gc();
        return watched.get() == null ? "gone" : "alive";
    }

    private static Object thrownByGuest(Isolated loader) throws Exception {
        try {
            loader.<Runnable>make("guest.Counter$Frame").run();
            return null;
        } catch (IllegalStateException thrown) {
            return thrown;
        }
    }

    private static void runInGuest() {
        try {
            start(loader -> loader.loadClass("guest.Counter$Frame").getMethod("main", Runnable[].class));
            Runnable[] task = {() -> {
                kept = null;
                System.out.println("with a frame: " + state());
            }};
            ((Method) kept).invoke(null, (Object) task);
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
