// release: 21
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The first, last and reversed views of Java 21. */
public class Sequenced {
    static void ends(SequencedCollection<Integer> collection) {
        collection.addAll(List.of(3, 1, 4, 5, 9));
        SequencedCollection<Integer> reversed = collection.reversed();
        try {
            collection.addFirst(4);
            reversed.addFirst(7);
            reversed.add(8);
        } catch (UnsupportedOperationException sorted) {
            System.out.print("no place to add; ");
        }
        System.out.println(reversed + " " + reversed.getFirst() + " " + reversed.removeLast() + " "
                + collection.removeLast() + " " + reversed.reversed());
    }

    static void ends(SequencedMap<Integer, String> map) {
        List.of(3, 1, 4, 5).forEach(key -> map.put(key, "v" + key));
        try {
            map.putFirst(4, "first");
            map.reversed().putFirst(3, "last");
        } catch (UnsupportedOperationException sorted) {
            System.out.print("no place to put; ");
        }
        System.out.println(map.reversed() + " " + map.firstEntry() + " " + map.pollLastEntry() + " "
                + map.sequencedKeySet().reversed() + " " + map.sequencedValues().removeFirst() + " " + map);
    }

    public static void main(String[] args) {
        ends(new ArrayList<>());
        ends(new LinkedList<>());
        ends(new ArrayDeque<>());
        ends(new LinkedHashSet<>());
        ends(new TreeSet<>());
        ends(new LinkedHashMap<>());
        ends(new TreeMap<>());
        System.out.println(List.of(1, 2, 3).reversed() + " " + List.of(1, 2, 3).getLast());
    }
}
