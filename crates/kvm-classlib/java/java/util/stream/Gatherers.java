package java.util.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherer.Downstream;
import java.util.stream.Gatherer.Integrator;

/** Windows, folds and concurrent mapping. */
public final class Gatherers {
    private Gatherers() {}

    public static <TR> Gatherer<TR, ?, List<TR>> windowFixed(int size) {
        return windows(size, size);
    }

    public static <TR> Gatherer<TR, ?, List<TR>> windowSliding(int size) {
        return windows(size, 1);
    }

    private static <T> Gatherer<T, ?, List<T>> windows(int size, int step) {
        if (size < 1) {
            throw new IllegalArgumentException("'windowSize' must be greater than zero");
        }
        class Window {
            final List<T> elements = new ArrayList<>();
            boolean hasNews;

            boolean add(T element, Downstream<? super List<T>> downstream) {
                elements.add(element);
                hasNews = elements.size() < size;
                if (hasNews) {
                    return true;
                }
                List<T> full = elements.stream().toList();
                elements.subList(0, step).clear();
                return downstream.push(full);
            }

            void finish(Downstream<? super List<T>> downstream) {
                if (hasNews && !downstream.isRejecting()) {
                    downstream.push(elements.stream().toList());
                }
            }
        }
        return Gatherer.<T, Window, List<T>>ofSequential(
                () -> new Window(), Integrator.<Window, T, List<T>>ofGreedy(Window::add), Window::finish);
    }

    public static <T, R> Gatherer<T, ?, R> fold(
            Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> folder) {
        Objects.requireNonNull(initial, "'initial' must not be null");
        Objects.requireNonNull(folder, "'folder' must not be null");
        return Gatherer.<T, Cell<R>, R>ofSequential(() -> new Cell<>(initial.get()),
                Integrator.ofGreedy((cell, element, downstream) -> {
                    cell.value = folder.apply(cell.value, element);
                    return true;
                }),
                (cell, downstream) -> downstream.push(cell.value));
    }

    public static <T, R> Gatherer<T, ?, R> scan(
            Supplier<R> initial, BiFunction<? super R, ? super T, ? extends R> scanner) {
        Objects.requireNonNull(initial, "'initial' must not be null");
        Objects.requireNonNull(scanner, "'scanner' must not be null");
        return Gatherer.<T, Cell<R>, R>ofSequential(() -> new Cell<>(initial.get()), Integrator.ofGreedy(
                (cell, element, downstream) -> downstream.push(cell.value = scanner.apply(cell.value, element))));
    }

    private static final class Cell<R> {
        R value;

        Cell(R value) {
            this.value = value;
        }
    }

    public static <T, R> Gatherer<T, ?, R> mapConcurrent(int most, Function<? super T, ? extends R> mapper) {
        if (most < 1) {
            throw new IllegalArgumentException("'maxConcurrency' must be greater than 0");
        }
        Objects.requireNonNull(mapper, "'mapper' must not be null");
        return Gatherer.<T, ConcurrentMapping<T, R>, R>ofSequential(() -> new ConcurrentMapping<>(most, mapper),
                Integrator.ofGreedy(ConcurrentMapping::start), ConcurrentMapping::finish);
    }
}
