// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.several;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import script.Script;

/** Seeded random pipelines. A log of what each stage sees shows how lazy they are. */
public class RandomStreams {
    static final StringBuilder LOG = new StringBuilder();

    static Stream<Integer> source() {
        List<Integer> elements = several(10, () -> below(12));
        return switch (below(8)) {
            case 0 -> new LinkedList<>(elements).stream();
            case 1 -> new TreeSet<>(elements).stream();
            case 2 -> new LinkedHashSet<>(elements).stream();
            case 3 -> Arrays.stream(elements.toArray(new Integer[0]));
            case 4 -> Stream.iterate(1, n -> n < 9, n -> n + 1);
            case 5 -> IntStream.range(below(4), below(12)).boxed();
            case 6 -> Stream.concat(elements.stream(), Stream.of(3, 1));
            default -> elements.stream();
        };
    }

    static Stream<Integer> stage(Stream<Integer> stream) {
        int k = 1 + below(6);
        return switch (below(13)) {
            case 0 -> stream.filter(n -> n % 3 != k % 3);
            case 1 -> stream.map(n -> n * k % 11);
            case 2 -> stream.flatMap(n -> Stream.of(n, k).limit(n % 3).onClose(() -> LOG.append('c')));
            case 3 -> stream.distinct();
            case 4 -> stream.sorted();
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k / 2);
            case 7 -> stream.takeWhile(n -> n != k);
            case 8 -> stream.dropWhile(n -> n < k);
            case 9 -> stage(stream.mapToInt(n -> n)).boxed();
            case 10 -> stage(stream.mapToLong(n -> n)).mapToObj(n -> (int) n);
            case 11 -> stage(stream.mapToDouble(n -> n)).mapToObj(n -> (int) n);
            default -> stream.peek(n -> LOG.append(n).append(','));
        };
    }

    static IntStream stage(IntStream stream) {
        int k = 1 + below(6);
        return switch (below(10)) {
            case 0 -> stream.filter(n -> n % 3 != k % 3);
            case 1 -> stream.map(n -> n * k % 11);
            case 2 -> stream.flatMap(n -> IntStream.of(n, k));
            case 3 -> stream.distinct();
            case 4 -> stream.sorted();
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k / 2);
            case 7 -> stream.takeWhile(n -> n != k);
            case 8 -> stream.dropWhile(n -> n < k);
            default -> stream.peek(n -> LOG.append(n).append(';'));
        };
    }

    static LongStream stage(LongStream stream) {
        int k = 1 + below(6);
        return switch (below(10)) {
            case 0 -> stream.filter(n -> n % 3 != k % 3);
            case 1 -> stream.map(n -> n * k % 11);
            case 2 -> stream.flatMap(n -> LongStream.of(n, k));
            case 3 -> stream.distinct();
            case 4 -> stream.sorted();
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k / 2);
            case 7 -> stream.takeWhile(n -> n != k);
            case 8 -> stream.dropWhile(n -> n < k);
            default -> stream.peek(n -> LOG.append(n).append(';'));
        };
    }

    static DoubleStream stage(DoubleStream stream) {
        int k = 1 + below(6);
        return switch (below(10)) {
            case 0 -> stream.filter(n -> n % 3 != k % 3);
            case 1 -> stream.map(n -> n * k % 11);
            case 2 -> stream.flatMap(n -> DoubleStream.of(n, k));
            case 3 -> stream.distinct();
            case 4 -> stream.sorted();
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k / 2);
            case 7 -> stream.takeWhile(n -> n != k);
            case 8 -> stream.dropWhile(n -> n < k);
            default -> stream.peek(n -> LOG.append(n).append(';'));
        };
    }

    static Stream<Integer> pipeline() {
        Stream<Integer> stream = source();
        for (int stages = below(4); stages > 0; stages--) {
            stream = stage(stream);
        }
        return stream;
    }

    static Script<String> add(Script<String> script, String name, Function<Stream<Integer>, Object> terminal) {
        return script.op(name, unused -> {
            LOG.setLength(0);
            return terminal.apply(pipeline()) + " " + LOG;
        });
    }

    public static void main(String[] args) {
        Script<String> script = new Script<>();
        add(script, "toList", Stream::toList);
        add(script, "count", Stream::count);
        add(script, "findFirst", Stream::findFirst);
        add(script, "anyMatch", s -> s.anyMatch(n -> n > 6));
        add(script, "allMatch", s -> s.allMatch(n -> n < 8));
        add(script, "reduce", s -> s.reduce((a, b) -> 2 * a + b));
        add(script, "max", s -> s.max(Comparator.comparing(n -> n / 4)));
        add(script, "groups", s -> s.collect(Collectors.groupingBy(n -> n % 3)));
        add(script, "ints", s -> s.mapToInt(n -> n).summaryStatistics());
        add(script, "longs", s -> s.mapToLong(n -> n).reduce(1, (a, b) -> 3 * a + b));
        add(script, "doubles", s -> s.mapToDouble(n -> n / 10.0).sum());
        add(script, "average", s -> s.mapToInt(n -> n).asDoubleStream().map(n -> n / 7).average());
        script.op("iterator", unused -> {
            List<Integer> seen = new ArrayList<>();
            for (Iterator<Integer> elements = pipeline().iterator(); elements.hasNext();) {
                seen.add(elements.next());
            }
            return seen;
        });
        for (int batch = 0; batch < 5; batch++) {
            script.run("pipelines " + batch, 1, 1200, () -> "");
        }
    }
}
