// release: 25
import static probe.Probe.show;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Gatherer;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

public class Gathering {
    static Stream<Integer> upTo(int last) {
        return Stream.iterate(1, i -> i <= last, i -> i + 1);
    }

    /** Gives each element twice, stops after the fourth, and then gives zero. */
    static Gatherer<Integer, Void, Integer> doubling(List<String> log) {
        return Gatherer.of((_, element, out) -> {
            log.add(element + ":" + out.push(element) + "," + out.push(-element));
            return element < 4 && !out.isRejecting();
        }, (_, out) -> log.add("end:" + out.push(0)));
    }

    public static void main(String[] args) {
        for (int size : new int[] {0, 2, 3, 7}) {
            show("fixed", () -> upTo(size).gather(Gatherers.windowFixed(3)).toList());
            show("sliding", () -> upTo(size).gather(Gatherers.windowSliding(3)).toList());
            show("fold", () -> upTo(size).gather(Gatherers.fold(() -> ">", (text, i) -> text + i)).toList());
            show("scan", () -> upTo(size).gather(Gatherers.scan(() -> 0, Integer::sum)).toList());
            show("concurrent", () -> upTo(size).gather(Gatherers.mapConcurrent(2, i -> i * i)).toList());
        }
        for (int limit : new int[] {1, 4, 8, 20}) {
            List<String> log = new ArrayList<>();
            show("limit " + limit, () -> upTo(99).gather(doubling(log)).limit(limit).toList() + " " + log);
        }
        show("pulled", () -> {
            Iterator<Integer> results = upTo(99).gather(doubling(new ArrayList<>())).iterator();
            List<Integer> all = new ArrayList<>();
            while (results.hasNext()) {
                all.add(results.next());
            }
            return all;
        });
        show("chained", () -> upTo(99).gather(doubling(new ArrayList<>()).andThen(Gatherers.windowFixed(4))).toList());
        show("endless", () -> Stream.generate(() -> 1).gather(Gatherers.windowSliding(2)).findFirst());
        show("count", () -> List.of(1, 2, 3).stream().gather(Gatherers.windowFixed(2)).count());
        show("no window", () -> Gatherers.windowFixed(0));
        show("failure", () -> upTo(5).gather(Gatherers.mapConcurrent(3, i -> 6 / (i - 3))).toList());
        show("frozen", () -> upTo(2).gather(Gatherers.windowFixed(2)).findAny().get().add(1));
    }
}
