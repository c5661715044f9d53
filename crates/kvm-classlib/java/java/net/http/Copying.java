package java.net.http;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.function.Consumer;
import java.util.function.Function;

/** Writes a whole body to a stream, as fast as it comes. */
final class Copying<S extends OutputStream, T> implements HttpResponse.BodySubscriber<T> {
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private final Callable<S> opener;
    private final Function<S, T> finisher;
    private Flow.Subscription subscription;
    private S out;

    Copying(Callable<S> opener, Function<S, T> finisher) {
        this.opener = opener;
        this.finisher = finisher;
    }

    /** A stream that gives each array that is written to it to a consumer. */
    static OutputStream into(Consumer<byte[]> consumer) {
        return new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b});
            }

            @Override
            public void write(byte[] bytes) {
                consumer.accept(bytes);
            }
        };
    }

    @Override
    public CompletionStage<T> getBody() {
        return result;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        if (subscription != null) {
            given.cancel();
            return;
        }
        subscription = Objects.requireNonNull(given);
        try {
            out = opener.call();
        } catch (Exception failure) {
            giveUp(failure);
            return;
        }
        given.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        try {
            for (ByteBuffer buffer : buffers) {
                byte[] bytes = new byte[buffer.remaining()];
                buffer.get(bytes);
                out.write(bytes);
            }
        } catch (IOException failure) {
            giveUp(failure);
        }
    }

    private void giveUp(Exception failure) {
        onError(failure);
        subscription.cancel();
    }

    @Override
    public void onError(Throwable cause) {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException also) {
            cause.addSuppressed(also);
        }
        result.completeExceptionally(cause);
    }

    @Override
    public void onComplete() {
        try {
            if (!result.isDone()) {
                out.close();
                result.complete(finisher.apply(out));
            }
        } catch (IOException | RuntimeException failure) {
            result.completeExceptionally(failure);
        }
    }
}
