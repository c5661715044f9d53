package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;
import java.util.Objects;

/** What the four kinds of stream share: single use, close handlers and the parallel flag, which changes nothing. */
@SuppressWarnings("unchecked")
abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    private final Source<?> source;
    /** The first stream of the chain, which holds the handlers and the flag for all. */
    private final Pipeline<?, ?> head;
    private Runnable closeHandler;
    private boolean parallel;
    private boolean used;

    Pipeline(Pipeline<?, ?> previous, Source<?> source) {
        this.source = source;
        head = previous == null ? this : previous.head;
    }

    /** A stream of the same kind that continues this one. */
    abstract S then(Source<?> stage);

    /** Hands the elements over to the one operation that may have them. */
    final Source<?> take() {
        if (used) {
            throw spent();
        }
        used = true;
        return source;
    }

    /** As {@link #take()}, for an operation whose argument must not be null. */
    final Source<?> take(Object argument) {
        if (argument == null) {
            throw new NullPointerException();
        }
        return take();
    }

    private static IllegalStateException spent() {
        return new IllegalStateException("stream has already been operated upon or closed");
    }

    public S limit(long count) {
        checkCount(count);
        return then(new Slice(take(), 0, count));
    }

    public S skip(long count) {
        checkCount(count);
        return count == 0 ? (S) this : then(new Slice(take(), count, Slice.UNLIMITED));
    }

    private static void checkCount(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
    }

    public long count() {
        Source<?> elements = take();
        long known = elements.getExactSizeIfKnown();
        if (known >= 0) {
            return known;
        }
        Counter counter = new Counter();
        elements.drain(counter);
        return counter.count;
    }

    public boolean isParallel() {
        return head.parallel;
    }

    final S parallel(boolean parallel) {
        head.parallel = parallel;
        return (S) this;
    }

    public S sequential() {
        return parallel(false);
    }

    public S parallel() {
        return parallel(true);
    }

    public S unordered() {
        return (S) this;
    }

    public S onClose(Runnable handler) {
        if (used) {
            throw spent();
        }
        Objects.requireNonNull(handler);
        Runnable earlier = head.closeHandler;
        head.closeHandler = earlier == null ? handler : () -> runBoth(earlier, handler);
        return (S) this;
    }

    final S closing(BaseStream<?, ?> first, BaseStream<?, ?> second) {
        parallel(first.isParallel() || second.isParallel());
        return onClose(() -> runBoth(first::close, second::close));
    }

    public void close() {
        used = true;
        Runnable handler = head.closeHandler;
        if (handler != null) {
            head.closeHandler = null;
            handler.run();
        }
    }

    private static void runBoth(Runnable first, Runnable second) {
        try {
            first.run();
        } catch (Throwable failure) {
            try {
                second.run();
            } catch (Throwable another) {
                if (another != failure) {
                    failure.addSuppressed(another);
                }
            }
            throw failure;
        }
        second.run();
    }

    private static final class Counter extends Sink {
        long count;

        public boolean push(Object element) {
            count++;
            return true;
        }

        public boolean push(long element) {
            count++;
            return true;
        }
    }
}
