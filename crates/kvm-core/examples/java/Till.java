import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The part of the example {@code reload} that stays, while the plug-in that sets its prices is replaced. */
public class Till {
    private static IntUnaryOperator tariff;
    private static int takings;

    /** If this fails, the old plug-in stays. If not, nothing reaches the old one any more, so it is unloaded. */
    public static void install(byte[] jar) throws IOException, ReflectiveOperationException {
        Class<?> type = new JarLoader(jar).loadClass("Tariff");
        tariff = (IntUnaryOperator) type.getConstructor().newInstance();
    }

    public static int sell(int units) {
        int price = tariff.applyAsInt(units);
        takings += price;
        return price;
    }

    /** Loads from a JAR in memory, so the program needs no file grant. */
    private static class JarLoader extends ClassLoader {
        private final Map<String, byte[]> files = new HashMap<>();

        JarLoader(byte[] jar) throws IOException {
            try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar))) {
                for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                    files.put(entry.getName(), zip.readAllBytes());
                }
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = files.get(name.replace('.', '/') + ".class");
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
