import static script.Script.show;
import static script.Script.showFully;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Sources, collectors, closing and misuse of streams. */
public class Streams {
    static Stream<String> words() {
        return Stream.of("pear", "fig", "apple", "plum", "kiwi", "banana", "fig");
    }

    static void collect(String label, Collector<? super String, ?, ?> collector) {
        showFully(label, () -> words().collect(collector));
        showFully(label + " in halves", () -> inHalves(collector));
    }

    /** What a parallel stream would do, which is the only use of a combiner. */
    static <A> Object inHalves(Collector<? super String, A, ?> collector) {
        A left = collector.supplier().get();
        A right = collector.supplier().get();
        words().limit(3).forEach(word -> collector.accumulator().accept(left, word));
        words().skip(3).forEach(word -> collector.accumulator().accept(right, word));
        return collector.finisher().apply(collector.combiner().apply(left, right));
    }

    static void collectors() {
        collect("toList", Collectors.toList());
        collect("toSet", Collectors.toSet());
        collect("toCollection", Collectors.toCollection(TreeSet::new));
        collect("toUnmodifiableList", Collectors.toUnmodifiableList());
        collect("joining", Collectors.joining());
        collect("joining with ends", Collectors.joining(", ", "<", ">"));
        collect("counting", Collectors.counting());
        collect("minBy", Collectors.minBy(Comparator.comparing(String::length)));
        collect("summingInt", Collectors.summingInt(String::length));
        collect("summingDouble", Collectors.summingDouble(word -> word.length() / 10.0));
        collect("averagingLong", Collectors.averagingLong(String::length));
        collect("summarizingDouble", Collectors.summarizingDouble(String::length));
        collect("reducing", Collectors.reducing(0, String::length, Integer::sum));
        collect("toMap with a duplicate", Collectors.toMap(word -> word, String::length));
        collect("toMap", Collectors.toMap(String::length, word -> word, String::concat));
        collect("toConcurrentMap", Collectors.toConcurrentMap(word -> word, word -> 1, Integer::sum));
        collect("groupingBy", Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting()));
        collect("groupingBy null", Collectors.groupingBy(word -> null));
        collect("partitioningBy", Collectors.partitioningBy(word -> word.length() > 9));
        collect("mapping", Collectors.mapping(word -> word.charAt(0), Collectors.toSet()));
        collect("filtering", Collectors.filtering(word -> word.contains("p"), Collectors.toList()));
        collect("flatMapping", Collectors.flatMapping(word -> word.chars().boxed(), Collectors.counting()));
        collect("teeing", Collectors.teeing(Collectors.counting(), Collectors.joining("+"), (n, all) -> n + all));
        collect("of", Collector.of(StringBuilder::new, StringBuilder::append, StringBuilder::append));
        show("characteristics", () -> Collectors.toSet().characteristics() + " "
                + Collectors.joining().characteristics());
    }

    static void sources() {
        show("endless", () -> Stream.iterate(1, n -> 2 * n).filter(n -> n > 9).limit(3).toList());
        show("endless inner", () -> Stream.of(1, 2).flatMap(n -> Stream.generate(() -> n)).limit(3).toList());
        show("endless iterator", () -> IntStream.iterate(5, n -> n + 1).skip(2).iterator().nextInt());
        show("generate", () -> DoubleStream.generate(() -> 0.1).limit(10).sum());
        show("top of the ints", () -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).toArray());
        show("all the longs", () -> LongStream.rangeClosed(Long.MIN_VALUE, Long.MAX_VALUE).limit(2).toArray());
        show("empty range", () -> LongStream.range(0, Long.MIN_VALUE).count());
        show("overflow", () -> IntStream.of(Integer.MAX_VALUE, 1).sum());
        show("odd doubles", () -> DoubleStream.of(0.0, Double.NaN, -0.0, 0 / 0.0, -1).distinct().sorted().toArray());
        show("infinite sum", () -> DoubleStream.of(1 / 0.0, 1, 2).sum() + " " + DoubleStream.of(1, 0 / 0.0).max());
        show("nothing", () -> IntStream.empty().average() + " " + LongStream.empty().summaryStatistics());
        show("builders", () -> Stream.builder().add("a").build().toList() + " "
                + IntStream.builder().add(4).build().sum());
        show("mapMulti", () -> words().<Character>mapMulti((word, out) -> out.accept(word.charAt(1))).toList());
        show("typed array", () -> words().toArray(String[]::new).getClass().getSimpleName());
        show("own spliterator", () -> StreamSupport.stream(new Spliterators.AbstractSpliterator<Integer>(9, 0) {
            private int next;

            @Override
            public boolean tryAdvance(Consumer<? super Integer> action) {
                action.accept(next++);
                return true;
            }
        }, false).limit(4).toList());
        show("late binding", () -> {
            List<String> list = new ArrayList<>(List.of("a"));
            Stream<String> stream = list.stream().map(String::toUpperCase);
            list.add("b");
            return stream.toList();
        });
        show("parallel", () -> words().parallel().map(String::length).isParallel());
        show("seeded", () -> new Random(1).ints(4, 0, 100).toArray());
    }

    static void misuse() {
        Stream<String> used = words();
        used.count();
        showFully("used twice", used::count);
        showFully("negative limit", () -> words().limit(-1));
        show("null mapper", () -> words().map(null));
        show("null first", () -> Stream.of((String) null).findFirst());
        show("null in a list", () -> Stream.of("a", null).toList().contains(null));
        show("fixed list", () -> words().toList().add("x"));
        show("not comparable", () -> Stream.of(new Object(), new Object()).sorted().toList());
        show("changed source", () -> {
            List<Integer> list = new ArrayList<>(List.of(1, 2));
            return list.stream().map(list::add).toList();
        });
        Stream<String> closing = words().onClose(() -> {
            throw new IllegalStateException("first");
        }).filter(String::isEmpty).onClose(() -> {
            throw new IllegalArgumentException("second");
        });
        try {
            Stream.concat(closing, words().onClose(() -> System.out.println("closed too"))).close();
        } catch (IllegalStateException thrown) {
            System.out.println(thrown + " " + Arrays.toString(thrown.getSuppressed()));
        }
    }

    public static void main(String[] args) {
        collectors();
        sources();
        misuse();
    }
}
