// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.index;
import static script.Script.several;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Vector;
import script.Script;
import script.Scripts;

/** Seeded random operations on the lists, their sublists and their iterators. */
public class RandomLists {
    static Integer any() {
        return below(40) == 0 ? null : below(30);
    }

    static String wander(ListIterator<Integer> cursor) {
        StringBuilder seen = new StringBuilder();
        for (int step = 0; step < 10; step++) {
            try {
                switch (below(7)) {
                    case 0, 1, 2 -> seen.append(cursor.next());
                    case 3 -> seen.append(cursor.previous());
                    case 4 -> cursor.add(any());
                    case 5 -> cursor.set(any());
                    default -> cursor.remove();
                }
            } catch (NoSuchElementException | IllegalStateException | UnsupportedOperationException refused) {
                seen.append(refused.getClass().getSimpleName());
            }
            seen.append('@').append(cursor.nextIndex()).append(cursor.hasNext()).append(cursor.hasPrevious());
        }
        return seen.toString();
    }

    static List<Integer> part(List<Integer> list) {
        int from = below(list.size() + 1);
        return list.subList(from, from + below(list.size() - from + 1));
    }

    static List<Integer> filled(List<Integer> list) {
        list.addAll(several(30, RandomLists::any));
        return list;
    }

    public static void main(String[] args) {
        Comparator<Integer> byTens = Comparator.nullsFirst(Comparator.comparing(n -> n / 10));
        Script<List<Integer>> script = Scripts.<Integer, List<Integer>>collection(RandomLists::any)
                .op("get", l -> l.get(index(l.size())))
                .op("set", l -> l.set(index(l.size()), any()))
                .act("add at", l -> l.add(index(l.size()), any()))
                .op("addAll at", l -> l.addAll(index(l.size()), several(4, RandomLists::any)))
                .op("remove at", l -> l.remove(index(l.size())))
                .op("indexOf", l -> l.indexOf(any()) + " " + l.lastIndexOf(any()))
                .op("listIterator", l -> wander(l.listIterator(index(l.size()))))
                .op("subList", l -> l.subList(index(l.size()), index(l.size())))
                .act("subList clear", l -> part(part(l)).clear())
                .op("subList add", l -> part(part(l)).add(any()))
                .op("equals", l -> l.equals(new ArrayList<>(l)) + " " + l.equals(part(l)) + " " + l.hashCode())
                .act("sort", l -> l.sort(byTens))
                .act("replaceAll", l -> l.replaceAll(n -> n == null ? 0 : (n + 1) % 30))
                .act("reverse", Collections::reverse)
                .act("rotate", l -> Collections.rotate(l, below(50) - 25))
                .act("shuffle", l -> Collections.shuffle(l, new Random(below(99))))
                .op("subList search", l -> Collections.indexOfSubList(l, part(l)) + " "
                        + Collections.lastIndexOfSubList(l, several(1, RandomLists::any)))
                .op("extremes", l -> Collections.min(l, byTens) + " " + Collections.max(l, byTens))
                .op("stale iterator", l -> {
                    Iterator<Integer> elements = l.iterator();
                    l.add(any());
                    return elements.next();
                });
        script.run("ArrayList", 10, 150, ArrayList::new);
        script.run("LinkedList", 10, 150, LinkedList::new);
        script.run("Vector", 10, 150, Vector::new);
        script.run("ArrayList part", 20, 40, () -> part(filled(new ArrayList<>())));
        script.run("LinkedList part", 20, 40, () -> part(filled(new LinkedList<>())));
        script.run("synchronizedList", 5, 100, () -> Collections.synchronizedList(new ArrayList<>()));
        script.run("unmodifiableList", 10, 40, () -> Collections.unmodifiableList(filled(new ArrayList<>())));
        script.run("asList", 10, 40, () -> Arrays.asList(filled(new ArrayList<>()).toArray(new Integer[0])));
        script.run("List.of", 10, 40, () -> List.copyOf(several(8, () -> below(30))));
    }
}
