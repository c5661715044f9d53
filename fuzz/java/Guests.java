import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Defines the classes of an input, whose files the host offers as the resources {@code guests/0} and so on. */
final class Guests extends ClassLoader {
    private final List<String> names;
    private final IntPredicate isOwn;
    /** Where the others come from. */
    Guests peer;

    Guests(String[] names, IntPredicate isOwn) {
        super("guests", null);
        this.names = Arrays.asList(names);
        this.isOwn = isOwn;
    }

    static byte[] resource(String path) {
        try (InputStream in = Guests.class.getResourceAsStream(path)) {
            return in.readAllBytes();
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new ClassNotFoundException(name);
        }
        if (!isOwn.test(index)) {
            return peer.loadClass(name);
        }
        byte[] bytes = resource("guests/" + index);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
