package support;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import probe.Probe;

/** Defines its own copy of each class in the package {@code guest}. */
public class Isolated extends ClassLoader {
    /** What to do for a name in place of that: take a class, other bytes, or another loader's class, or throw. */
    public final Map<String, Object> special = new HashMap<>();
    public boolean logs;

    public Isolated(String name) {
        super(name, Isolated.class.getClassLoader());
    }

    public static byte[] bytes(String name) {
        try (InputStream in = Isolated.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A class file with some text replaced by other text of the same length. */
    public static byte[] patched(String name, String from, String to) {
        return new String(bytes(name), StandardCharsets.ISO_8859_1).replace(from, to).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** As {@code Probe.show}, without identity hashes. */
    public static void show(String label, Probe.Value value) {
        System.out.println(label + ": " + Probe.outcome(value, true).replaceAll("@(0x)?[0-9a-f]+", "@")
                .replaceAll("(cannot be cast to \\S+ \\S+) .*", "$1"));
    }

    public Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    public Class<?> loaded(String name) {
        return findLoadedClass(name);
    }

    @SuppressWarnings("unchecked")
    public <T> T make(String name) throws ReflectiveOperationException {
        return (T) Class.forName(name, true, this).getConstructor().newInstance();
    }

    /** Makes a supplier, and gives what it does. */
    public Object run(String name) throws ReflectiveOperationException {
        return this.<Supplier<?>>make(name).get();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("guest.") ? loadClass(name) : super.findClass(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("guest.")) {
            return super.loadClass(name, resolve);
        }
        if (logs) {
            System.out.println("  " + getName() + " is asked for " + name);
        }
        Object choice = special.containsKey(name) ? special.get(name) : findLoadedClass(name);
        if (choice == null && !special.containsKey(name)) {
            choice = bytes(name);
            choice = choice != null ? choice : new ClassNotFoundException(name);
        }
        if (choice instanceof ClassNotFoundException missing) {
            throw missing;
        } else if (choice instanceof RuntimeException failure) {
            throw failure;
        } else if (choice instanceof ClassLoader other) {
            return other.loadClass(name);
        } else if (choice instanceof byte[] bytes) {
            return findLoadedClass(name) != null ? findLoadedClass(name) : define(name, bytes);
        }
        return (Class<?>) choice;
    }
}
