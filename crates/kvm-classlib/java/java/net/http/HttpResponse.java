package java.net.http;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.net.ssl.SSLSession;

/** A response, whose body a handler has turned into a value. */
public interface HttpResponse<T> {
    int statusCode();

    HttpRequest request();

    Optional<HttpResponse<T>> previousResponse();

    HttpHeaders headers();

    T body();

    Optional<SSLSession> sslSession();

    URI uri();

    HttpClient.Version version();

    default Optional<String> connectionLabel() {
        return Optional.empty();
    }

    /** What is known before the body. */
    interface ResponseInfo {
        int statusCode();

        HttpHeaders headers();

        HttpClient.Version version();
    }

    /** Chooses what is to become of a body. */
    @FunctionalInterface
    interface BodyHandler<T> {
        BodySubscriber<T> apply(ResponseInfo response);
    }

    /** Turns a body into a value. */
    interface BodySubscriber<T> extends Flow.Subscriber<List<ByteBuffer>> {
        CompletionStage<T> getBody();
    }

    /** Takes what an HTTP/2 server sends unasked. */
    interface PushPromiseHandler<T> {
        void applyPushPromise(HttpRequest initiating, HttpRequest pushed,
                Function<BodyHandler<T>, CompletableFuture<HttpResponse<T>>> acceptor);

        static <T> PushPromiseHandler<T> of(Function<HttpRequest, BodyHandler<T>> handlers,
                ConcurrentMap<HttpRequest, CompletableFuture<HttpResponse<T>>> responses) {
            return (initiating, pushed, acceptor) -> {
                if (initiating.uri().resolve("/").equals(pushed.uri().resolve("/"))) {
                    responses.computeIfAbsent(pushed, request -> acceptor.apply(handlers.apply(request)));
                }
            };
        }
    }

    /** The usual handlers. */
    class BodyHandlers {
        private BodyHandlers() {}

        public static BodyHandler<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, finished -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodyHandler<T> fromSubscriber(
                S subscriber, Function<? super S, ? extends T> finisher) {
            Objects.requireNonNull(subscriber);
            Objects.requireNonNull(finisher);
            return response -> BodySubscribers.fromSubscriber(subscriber, finisher);
        }

        public static BodyHandler<Void> fromLineSubscriber(Flow.Subscriber<? super String> subscriber) {
            return fromLineSubscriber(subscriber, finished -> null, null);
        }

        public static <S extends Flow.Subscriber<? super String>, T> BodyHandler<T> fromLineSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher, String separator) {
            Objects.requireNonNull(subscriber);
            Objects.requireNonNull(finisher);
            Lines.checked(separator);
            return response ->
                    BodySubscribers.fromLineSubscriber(subscriber, finisher, Parameters.charsetOf(response), separator);
        }

        public static BodyHandler<Void> discarding() {
            return replacing(null);
        }

        public static <U> BodyHandler<U> replacing(U value) {
            return response -> BodySubscribers.replacing(value);
        }

        public static BodyHandler<String> ofString() {
            return response -> BodySubscribers.ofString(Parameters.charsetOf(response));
        }

        public static BodyHandler<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return response -> BodySubscribers.ofString(charset);
        }

        public static BodyHandler<byte[]> ofByteArray() {
            return response -> BodySubscribers.ofByteArray();
        }

        public static BodyHandler<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            Objects.requireNonNull(consumer);
            return response -> BodySubscribers.ofByteArrayConsumer(consumer);
        }

        public static BodyHandler<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodyHandler<Path> ofFile(Path file, OpenOption... options) {
            Objects.requireNonNull(file);
            OpenOption[] checked = BodySubscribers.checked(options);
            return response -> BodySubscribers.ofFile(file, checked);
        }

        public static BodyHandler<Path> ofFileDownload(Path folder, OpenOption... options) {
            if (!Files.isDirectory(folder)) {
                throw new IllegalArgumentException(
                        (Files.exists(folder) ? "not a directory: " : "non-existent directory: ") + folder);
            }
            OpenOption[] checked = BodySubscribers.checked(options);
            return response -> BodySubscribers.ofFile(Parameters.fileOf(response, folder), checked);
        }

        public static BodyHandler<InputStream> ofInputStream() {
            return response -> BodySubscribers.ofInputStream();
        }

        public static BodyHandler<Stream<String>> ofLines() {
            return response -> BodySubscribers.ofLines(Parameters.charsetOf(response));
        }

        public static BodyHandler<Flow.Publisher<List<ByteBuffer>>> ofPublisher() {
            return response -> BodySubscribers.ofPublisher();
        }

        public static <T> BodyHandler<T> buffering(BodyHandler<T> handler, int size) {
            Objects.requireNonNull(handler);
            Rebuffering.checked(size);
            return response -> BodySubscribers.buffering(handler.apply(response), size);
        }

        public static <T> BodyHandler<T> limiting(BodyHandler<T> handler, long capacity) {
            Objects.requireNonNull(handler);
            Limiting.checked(capacity);
            return response -> BodySubscribers.limiting(handler.apply(response), capacity);
        }
    }

    /** The usual subscribers. */
    class BodySubscribers {
        private BodySubscribers() {}

        public static BodySubscriber<Void> fromSubscriber(Flow.Subscriber<? super List<ByteBuffer>> subscriber) {
            return fromSubscriber(subscriber, finished -> null);
        }

        public static <S extends Flow.Subscriber<? super List<ByteBuffer>>, T> BodySubscriber<T> fromSubscriber(
                S subscriber, Function<? super S, ? extends T> finisher) {
            Finishing<List<ByteBuffer>, T> finishing = new Finishing<>(subscriber, finisher);
            return new Composed<>(finishing, () -> finishing.result);
        }

        public static BodySubscriber<Void> fromLineSubscriber(Flow.Subscriber<? super String> subscriber) {
            return fromLineSubscriber(subscriber, finished -> null, StandardCharsets.UTF_8, null);
        }

        public static <S extends Flow.Subscriber<? super String>, T> BodySubscriber<T> fromLineSubscriber(S subscriber,
                Function<? super S, ? extends T> finisher, Charset charset, String separator) {
            Finishing<String, T> finishing = new Finishing<>(subscriber, finisher);
            return new Composed<>(new Lines(finishing, charset, separator), () -> finishing.result);
        }

        public static BodySubscriber<String> ofString(Charset charset) {
            Objects.requireNonNull(charset);
            return new Copying<>(ByteArrayOutputStream::new, bytes -> bytes.toString(charset));
        }

        public static BodySubscriber<byte[]> ofByteArray() {
            return new Copying<>(ByteArrayOutputStream::new, ByteArrayOutputStream::toByteArray);
        }

        public static BodySubscriber<Void> ofByteArrayConsumer(Consumer<Optional<byte[]>> consumer) {
            Objects.requireNonNull(consumer);
            return new Copying<>(() -> Copying.into(bytes -> consumer.accept(Optional.of(bytes))), out -> {
                consumer.accept(Optional.empty());
                return null;
            });
        }

        public static BodySubscriber<Void> discarding() {
            return replacing(null);
        }

        public static <U> BodySubscriber<U> replacing(U value) {
            return new Copying<>(OutputStream::nullOutputStream, out -> value);
        }

        static OpenOption[] checked(OpenOption... options) {
            List<OpenOption> list = List.of(options);
            if (list.contains(StandardOpenOption.DELETE_ON_CLOSE) || list.contains(StandardOpenOption.READ)) {
                throw new IllegalArgumentException("invalid openOptions: " + list);
            }
            return list.toArray(new OpenOption[0]);
        }

        public static BodySubscriber<Path> ofFile(Path file) {
            return ofFile(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }

        public static BodySubscriber<Path> ofFile(Path file, OpenOption... options) {
            Objects.requireNonNull(file);
            OpenOption[] checked = checked(options);
            return new Copying<>(() -> Files.newOutputStream(file, checked), out -> file);
        }

        public static BodySubscriber<InputStream> ofInputStream() {
            BodyStream stream = new BodyStream();
            return new Composed<>(stream, () -> CompletableFuture.completedFuture(stream));
        }

        public static BodySubscriber<Stream<String>> ofLines(Charset charset) {
            BodyStream stream = new BodyStream();
            Stream<String> lines =
                    new BufferedReader(new InputStreamReader(stream, charset)).lines().onClose(stream::close);
            return new Composed<>(stream, () -> CompletableFuture.completedFuture(lines));
        }

        public static BodySubscriber<Flow.Publisher<List<ByteBuffer>>> ofPublisher() {
            Republishing publisher = new Republishing();
            return new Composed<>(publisher, () -> CompletableFuture.completedFuture(publisher));
        }

        public static <T> BodySubscriber<T> buffering(BodySubscriber<T> subscriber, int size) {
            return new Composed<>(new Rebuffering(subscriber, size), subscriber::getBody);
        }

        public static <T> BodySubscriber<T> limiting(BodySubscriber<T> subscriber, long capacity) {
            return new Composed<>(new Limiting(subscriber, capacity), subscriber::getBody);
        }

        public static <T, U> BodySubscriber<U> mapping(BodySubscriber<T> subscriber,
                Function<? super T, ? extends U> mapper) {
            Objects.requireNonNull(mapper);
            return new Composed<>(subscriber, () -> subscriber.getBody().thenApply(mapper));
        }
    }
}
