package java.util.random;

import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A generator that splits by drawing the whole state of a new one. */
abstract class Splitting implements RandomGenerator.SplittableGenerator {
    public SplittableGenerator split() {
        return split(this);
    }

    public Stream<SplittableGenerator> splits(long count) {
        return splits(count, this);
    }

    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(Long.MAX_VALUE, source);
    }

    public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
        Draws.checkCount(count);
        Objects.requireNonNull(source, "source");
        return LongStream.range(0, count).mapToObj(unused -> split(source));
    }
}
