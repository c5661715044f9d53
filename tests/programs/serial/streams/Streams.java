package streams;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Function;
import probe.Probe;

/**
 * Prints a digest of an object's stream, and what is read from it. Two VMs that agree on both can read each other's streams.
 * With {@code -Dverbose=true} it prints the streams too.
 */
public final class Streams {
    private Streams() {}

    public static byte[] write(Object... objects) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            for (Object object : objects) {
                out.writeObject(object);
            }
        }
        return bytes.toByteArray();
    }

    public static ObjectInputStream open(byte[] bytes) throws IOException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes));
    }

    @SuppressWarnings("unchecked")
    public static <T> T copy(T object) throws IOException, ClassNotFoundException {
        return (T) open(write(object)).readObject();
    }

    public static String digest(byte[] bytes) {
        String digest = bytes.length + "/" + Integer.toHexString(Arrays.hashCode(bytes));
        return Boolean.getBoolean("verbose") ? digest + " " + new String(bytes, StandardCharsets.ISO_8859_1) : digest;
    }

    public static void check(String label, Object object) {
        check(label, object, copy -> copy);
    }

    /** The second digest is that of the copy, which shows state that no method does. */
    public static <T> void check(String label, T object, Function<T, Object> view) {
        Probe.show(label, () -> {
            T copy = copy(object);
            return new Object[] {digest(write(object)), digest(write(copy)), view.apply(copy)};
        });
    }

    /** Replaces text of the stream, of the same length, which must be there. */
    public static byte[] edit(byte[] bytes, String from, String to) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        if (!text.contains(from) || from.length() != to.length()) {
            throw new AssertionError(from);
        }
        return text.replace(from, to).getBytes(StandardCharsets.ISO_8859_1);
    }
}
