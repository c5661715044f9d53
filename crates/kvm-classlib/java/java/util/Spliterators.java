package java.util;

import java.kvm.NumberSource;
import java.util.function.Consumer;

/** Makes spliterators from arrays, collections and iterators, and iterators from spliterators. */
public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> emptySpliterator() {
        return spliterator(new Object[0], 0);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
        return spliterator(array, 0, array.length, characteristics);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int from, int to, int characteristics) {
        Checks.cursorRange(from, to, array.length);
        return new ArrayCursor<T>(array, from, to, characteristics);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to, int characteristics) {
        return new NumberSource.OfInt(new NumberArrayCursor(array, array.length, from, to, characteristics));
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to, int characteristics) {
        return new NumberSource.OfLong(new NumberArrayCursor(array, array.length, from, to, characteristics));
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to, int characteristics) {
        return new NumberSource.OfDouble(new NumberArrayCursor(array, array.length, from, to, characteristics));
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> collection, int characteristics) {
        return new CollectionCursor<T>(collection, characteristics);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> elements, long size, int characteristics) {
        return new CollectionCursor<T>(elements, size, sized(characteristics));
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> elements, int characteristics) {
        return new CollectionCursor<T>(elements, Long.MAX_VALUE, unsized(characteristics));
    }

    public static Spliterator.OfInt emptyIntSpliterator() {
        return spliterator(new int[0], 0);
    }

    public static Spliterator.OfInt spliterator(int[] array, int characteristics) {
        return spliterator(array, 0, array.length, characteristics);
    }

    public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt elements, long size, int characteristics) {
        return new NumberSource.OfInt(new NumberIteratorCursor(elements, int.class, size, sized(characteristics)));
    }

    public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt elements, int characteristics) {
        return new NumberSource.OfInt(
                new NumberIteratorCursor(elements, int.class, Long.MAX_VALUE, unsized(characteristics)));
    }

    public static Spliterator.OfLong emptyLongSpliterator() {
        return spliterator(new long[0], 0);
    }

    public static Spliterator.OfLong spliterator(long[] array, int characteristics) {
        return spliterator(array, 0, array.length, characteristics);
    }

    public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong elements, long size, int characteristics) {
        return new NumberSource.OfLong(new NumberIteratorCursor(elements, long.class, size, sized(characteristics)));
    }

    public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong elements, int characteristics) {
        return new NumberSource.OfLong(
                new NumberIteratorCursor(elements, long.class, Long.MAX_VALUE, unsized(characteristics)));
    }

    public static Spliterator.OfDouble emptyDoubleSpliterator() {
        return spliterator(new double[0], 0);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int characteristics) {
        return spliterator(array, 0, array.length, characteristics);
    }

    public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble elements, long size,
            int characteristics) {
        return new NumberSource.OfDouble(new NumberIteratorCursor(elements, double.class, size,
                sized(characteristics)));
    }

    public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble elements,
            int characteristics) {
        return new NumberSource.OfDouble(
                new NumberIteratorCursor(elements, double.class, Long.MAX_VALUE, unsized(characteristics)));
    }

    private static int sized(int characteristics) {
        return (characteristics & Spliterator.CONCURRENT) == 0 ? characteristics | Spliterator.SIZED : characteristics;
    }

    private static int unsized(int characteristics) {
        return characteristics & ~(Spliterator.SIZED | Spliterator.SUBSIZED);
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return new Lookahead<T>(source);
    }

    public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) {
        class Unboxing extends Lookahead<Integer> implements PrimitiveIterator.OfInt {
            Unboxing() {
                super(source);
            }

            public int nextInt() {
                return next();
            }
        }
        return new Unboxing();
    }

    public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) {
        class Unboxing extends Lookahead<Long> implements PrimitiveIterator.OfLong {
            Unboxing() {
                super(source);
            }

            public long nextLong() {
                return next();
            }
        }
        return new Unboxing();
    }

    public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) {
        class Unboxing extends Lookahead<Double> implements PrimitiveIterator.OfDouble {
            Unboxing() {
                super(source);
            }

            public double nextDouble() {
                return next();
            }
        }
        return new Unboxing();
    }

    private static class Lookahead<T> implements Iterator<T>, Consumer<T> {
        private final Spliterator<? extends T> source;
        private boolean ready;
        private T element;

        Lookahead(Spliterator<? extends T> source) {
            this.source = Objects.requireNonNull(source);
        }

        public void accept(T element) {
            this.element = element;
            ready = true;
        }

        public boolean hasNext() {
            if (!ready) {
                source.tryAdvance(this);
            }
            return ready;
        }

        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            ready = false;
            return element;
        }
    }

    /** A spliterator that needs only {@code tryAdvance}. It does not split. */
    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
        }

        public Spliterator<T> trySplit() {
            return null;
        }

        public long estimateSize() {
            return size;
        }

        public int characteristics() {
            return characteristics;
        }
    }

    /** As {@link AbstractSpliterator}, for ints. */
    public abstract static class AbstractIntSpliterator implements Spliterator.OfInt {
        private final long size;
        private final int characteristics;

        protected AbstractIntSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
        }

        public Spliterator.OfInt trySplit() {
            return null;
        }

        public long estimateSize() {
            return size;
        }

        public int characteristics() {
            return characteristics;
        }
    }

    /** As {@link AbstractSpliterator}, for longs. */
    public abstract static class AbstractLongSpliterator implements Spliterator.OfLong {
        private final long size;
        private final int characteristics;

        protected AbstractLongSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
        }

        public Spliterator.OfLong trySplit() {
            return null;
        }

        public long estimateSize() {
            return size;
        }

        public int characteristics() {
            return characteristics;
        }
    }

    /** As {@link AbstractSpliterator}, for doubles. */
    public abstract static class AbstractDoubleSpliterator implements Spliterator.OfDouble {
        private final long size;
        private final int characteristics;

        protected AbstractDoubleSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics = (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
        }

        public Spliterator.OfDouble trySplit() {
            return null;
        }

        public long estimateSize() {
            return size;
        }

        public int characteristics() {
            return characteristics;
        }
    }
}
