package java.kvm;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** Presents a source of numbers as a primitive spliterator, from which a stream can take the source back. */
public abstract class NumberSource<T> {
    public final Source<?> source;

    NumberSource(Source<?> source) {
        this.source = source;
    }

    public long estimateSize() {
        return source.estimateSize();
    }

    public int characteristics() {
        return source.characteristics();
    }

    public Comparator<? super T> getComparator() {
        if (!source.hasCharacteristics(Spliterator.SORTED)) {
            throw new IllegalStateException();
        }
        return null;
    }

    final boolean advance(LongConsumer action) {
        return !source.run(new Sink() {
            public boolean push(long element) {
                action.accept(element);
                return false;
            }
        });
    }

    public static final class OfInt extends NumberSource<Integer> implements Spliterator.OfInt {
        public OfInt(Source<?> source) {
            super(source);
        }

        public Spliterator.OfInt trySplit() {
            return null;
        }

        public boolean tryAdvance(IntConsumer action) {
            Objects.requireNonNull(action);
            return advance(bits -> action.accept((int) bits));
        }
    }

    public static final class OfLong extends NumberSource<Long> implements Spliterator.OfLong {
        public OfLong(Source<?> source) {
            super(source);
        }

        public Spliterator.OfLong trySplit() {
            return null;
        }

        public boolean tryAdvance(LongConsumer action) {
            Objects.requireNonNull(action);
            return advance(bits -> action.accept(bits));
        }
    }

    public static final class OfDouble extends NumberSource<Double> implements Spliterator.OfDouble {
        public OfDouble(Source<?> source) {
            super(source);
        }

        public Spliterator.OfDouble trySplit() {
            return null;
        }

        public boolean tryAdvance(DoubleConsumer action) {
            Objects.requireNonNull(action);
            return advance(bits -> action.accept(Double.longBitsToDouble(bits)));
        }
    }
}
