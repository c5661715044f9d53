package java.lang.module;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the resources of a module. */
public interface ModuleReader extends Closeable {
    Optional<URI> find(String name) throws IOException;

    Stream<String> list() throws IOException;

    default Optional<InputStream> open(String name) throws IOException {
        Optional<URI> found = find(name);
        return found.isPresent() ? Optional.of(found.get().toURL().openStream()) : Optional.empty();
    }

    default Optional<ByteBuffer> read(String name) throws IOException {
        try (InputStream in = open(name).orElse(null)) {
            return in == null ? Optional.empty() : Optional.of(ByteBuffer.wrap(in.readAllBytes()));
        }
    }

    default void release(ByteBuffer buffer) {
        Objects.requireNonNull(buffer);
    }

    void close() throws IOException;
}
