import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

/** Defines {@link Part} over and over, each time with a loader of its own. */
public class Plugins {
    static int rounds;
    private static final byte[] PART = read();
    private static final List<Object> KEPT = new ArrayList<>();
    private static WeakReference<Object> newest;

    public static class Part implements IntSupplier {
        private static int calls;

        public static native int secret();

        @Override
        public int getAsInt() {
            IntSupplier count = () -> ++calls;
            return count.getAsInt();
        }
    }

    private static class Loader extends ClassLoader {
        Class<?> define(byte[] file) {
            return defineClass(null, file, 0, file.length);
        }
    }

    private static byte[] read() {
        try (InputStream in = Plugins.class.getResourceAsStream("Plugins$Part.class")) {
            return in.readAllBytes();
        } catch (IOException missing) {
            throw new IllegalStateException(missing);
        }
    }

    static Object make() throws ReflectiveOperationException {
        Loader loader = new Loader();
        newest = new WeakReference<>(loader);
        return loader.define(PART).getConstructor().newInstance();
    }

    static int use(Object part) {
        return ((IntSupplier) part).getAsInt();
    }

    static boolean isNewestAlive() {
        System.gc();
        return newest.get() != null;
    }

    /** Each part counts from one, so this gives {@code count}. */
    static int churn(int count) throws ReflectiveOperationException {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += use(make());
        }
        return sum;
    }

    static String hoard() throws ReflectiveOperationException {
        try {
            for (;;) {
                KEPT.add(make());
            }
        } catch (OutOfMemoryError full) {
            rounds = KEPT.size();
            KEPT.clear();
            return full.getMessage();
        }
    }

    /** Defines files that are long, and wrong only at their end. */
    static void defineJunk(int length) {
        byte[] file = Arrays.copyOf(PART, length);
        for (Loader loader = new Loader();; rounds++) {
            try {
                loader.define(file);
            } catch (ClassFormatError expected) {
                continue;
            }
        }
    }

    static Object secretOfCopy() throws Throwable {
        try {
            return make().getClass().getMethod("secret").invoke(null);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
