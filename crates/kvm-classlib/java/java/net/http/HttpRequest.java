package java.net.http;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Flow;
import java.util.function.BiPredicate;
import java.util.function.Supplier;

/** A request that cannot be changed, and can be sent many times. */
public abstract class HttpRequest {
    /** Gathers the parts of a request. */
    public interface Builder {
        Builder uri(URI uri);

        Builder expectContinue(boolean expects);

        Builder version(HttpClient.Version version);

        Builder header(String name, String value);

        Builder headers(String... pairs);

        Builder setHeader(String name, String value);

        Builder timeout(Duration timeout);

        Builder GET();

        Builder POST(BodyPublisher body);

        Builder PUT(BodyPublisher body);

        Builder DELETE();

        default Builder HEAD() {
            return method("HEAD", BodyPublishers.noBody());
        }

        Builder method(String method, BodyPublisher body);

        HttpRequest build();

        Builder copy();
    }

    /** The source of a request's body. */
    public interface BodyPublisher extends Flow.Publisher<ByteBuffer> {
        /** Negative if it is not known. */
        long contentLength();
    }

    /** The usual sources. */
    public static class BodyPublishers {
        private BodyPublishers() {}

        private static BodyPublisher sized(Flow.Publisher<? extends ByteBuffer> publisher, long length) {
            Objects.requireNonNull(publisher);
            return new BodyPublisher() {
                @Override
                public long contentLength() {
                    return length;
                }

                @Override
                public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
                    publisher.subscribe(subscriber);
                }
            };
        }

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher) {
            return sized(publisher, -1);
        }

        public static BodyPublisher fromPublisher(Flow.Publisher<? extends ByteBuffer> publisher, long length) {
            if (length <= 0) {
                throw new IllegalArgumentException("non-positive contentLength: " + length);
            }
            return sized(publisher, length);
        }

        public static BodyPublisher noBody() {
            return ofByteArray(new byte[0]);
        }

        public static BodyPublisher ofString(String text) {
            return ofString(text, StandardCharsets.UTF_8);
        }

        public static BodyPublisher ofString(String text, Charset charset) {
            return ofByteArray(text.getBytes(charset));
        }

        public static BodyPublisher ofByteArray(byte[] bytes) {
            return ofByteArray(bytes, 0, bytes.length);
        }

        public static BodyPublisher ofByteArray(byte[] bytes, int offset, int length) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return sized(Pieces.of(() -> new ByteArrayInputStream(bytes, offset, length)), length);
        }

        public static BodyPublisher ofByteArrays(Iterable<byte[]> arrays) {
            Objects.requireNonNull(arrays);
            return ofInputStream(() -> Pieces.join(arrays.iterator()));
        }

        public static BodyPublisher ofInputStream(Supplier<? extends InputStream> source) {
            return sized(Pieces.of(source::get), -1);
        }

        public static BodyPublisher ofFile(Path path) throws FileNotFoundException {
            try {
                return sized(Pieces.of(() -> Files.newInputStream(path)), Files.size(path));
            } catch (IOException missing) {
                throw new FileNotFoundException(path + " not found");
            }
        }

        public static BodyPublisher concat(BodyPublisher... publishers) {
            List<BodyPublisher> all = List.of(publishers);
            long length = 0;
            for (BodyPublisher publisher : all) {
                length = length < 0 || publisher.contentLength() < 0 ? -1 : length + publisher.contentLength();
            }
            return sized(subscriber -> new Concatenation(all.iterator(), subscriber).start(), Math.max(length, -1));
        }
    }

    protected HttpRequest() {
    }

    public static Builder newBuilder() {
        return new RequestBuilder();
    }

    public static Builder newBuilder(URI uri) {
        return newBuilder().uri(uri);
    }

    public static Builder newBuilder(HttpRequest request, BiPredicate<String, String> filter) {
        Builder builder = newBuilder(request.uri()).expectContinue(request.expectContinue());
        HttpHeaders.of(request.headers().map(), filter).map()
                .forEach((name, values) -> values.forEach(value -> builder.header(name, value)));
        request.version().ifPresent(builder::version);
        request.timeout().ifPresent(builder::timeout);
        String method = request.method();
        return request.bodyPublisher().isPresent() ? builder.method(method, request.bodyPublisher().get())
                : method.equals("GET") ? builder : method.equals("DELETE") ? builder.DELETE()
                : method.equals("HEAD") ? builder.HEAD() : builder.method(method, BodyPublishers.noBody());
    }

    public abstract Optional<BodyPublisher> bodyPublisher();

    public abstract String method();

    public abstract Optional<Duration> timeout();

    public abstract boolean expectContinue();

    public abstract URI uri();

    public abstract Optional<HttpClient.Version> version();

    public abstract HttpHeaders headers();

    @Override
    public final boolean equals(Object object) {
        if (!(object instanceof HttpRequest)) {
            return false;
        }
        HttpRequest other = (HttpRequest) object;
        return method().equals(other.method()) && uri().equals(other.uri()) && headers().equals(other.headers());
    }

    @Override
    public final int hashCode() {
        return method().hashCode() + uri().hashCode() + headers().hashCode();
    }
}
