// no-stress: too many allocations
import static probe.Trials.*;

import java.util.*;
import java.util.concurrent.*;
import probe.Trials;

/** Seeded operations on the collections that threads may share, with an iterator left open among them. */
public class RandomSharedCollections {
    static final int COUNT = Integer.getInteger("count", 250);

    static Integer any() {
        return below(30) == 0 ? null : below(12);
    }

    static Object change(Collection<Integer> collection) {
        Integer element = any();
        return switch (below(8)) {
            case 0, 1, 2 -> "add " + element + collection.add(element);
            case 3 -> "remove " + collection.remove(below(12));
            case 4 -> "contains " + collection.contains(below(12));
            case 5 -> "filter " + collection.removeIf(each -> each != null && each % 5 == 0);
            case 6 -> "stream " + collection.stream().toList();
            default -> collection instanceof Queue<Integer> queue ? "poll " + queue.peek() + queue.poll() : collection.size();
        };
    }

    static Object changeEnds(Deque<Integer> deque) {
        return switch (below(8)) {
            case 0 -> deque.offerFirst(any());
            case 1 -> deque.pollLast();
            case 2 -> deque.pop();
            case 3 -> deque.removeLastOccurrence(below(12));
            case 4 -> deque.descendingIterator().next();
            default -> change(deque);
        };
    }

    static Object change(ConcurrentNavigableMap<Integer, Integer> whole) {
        ConcurrentNavigableMap<Integer, Integer> map = oneOf(whole, whole, whole.descendingMap(), whole.subMap(3, 9));
        int key = below(12);
        return switch (below(9)) {
            case 0, 1 -> map.put(key, any());
            case 2 -> map.merge(key, 1, Integer::sum);
            case 3 -> map.pollFirstEntry();
            case 4 -> map.floorEntry(key) + " " + map.higherKey(key);
            case 5 -> map.values().removeIf(value -> value == key);
            case 6 -> map.keySet().remove(key) + " " + map.descendingKeySet();
            case 7 -> map.replace(key, 1, 2) + " " + map.computeIfAbsent(key, absent -> 0);
            default -> map.lastKey();
        };
    }

    public static void main(String[] args) {
        for (Collection<Integer> collection : List.<Collection<Integer>>of(new ConcurrentLinkedQueue<>(),
                new ArrayBlockingQueue<>(5), new LinkedBlockingQueue<>(5), new PriorityBlockingQueue<>(),
                new CopyOnWriteArraySet<>(), new ConcurrentSkipListSet<>())) {
            Trials.run(collection.getClass().getSimpleName(), COUNT,
                    () -> change(collection) + " " + (collection instanceof PriorityBlockingQueue ? "" : collection));
        }
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ConcurrentLinkedDeque<>(), new LinkedBlockingDeque<>(5))) {
            Trials.run(deque.getClass().getSimpleName(), COUNT, () -> changeEnds(deque) + " " + deque);
        }
        ConcurrentSkipListMap<Integer, Integer> map = new ConcurrentSkipListMap<>();
        Trials.run("ConcurrentSkipListMap", COUNT, () -> change(map) + " " + map);

        Queue<Integer> work = new ConcurrentLinkedQueue<>(List.of(1, 2, 3));
        for (int number : work) {
            System.out.print(number + " ");
            work.poll();
            if (number < 6) {
                work.add(number + 3);
            }
        }
        System.out.println(work);
    }
}
