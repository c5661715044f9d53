// release: 21
// no-rom: serialisation reflects on the library
// no-stress: serialisation allocates much
import static probe.Probe.show;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.TreeMap;
import java.util.TreeSet;

@SuppressWarnings({"unchecked", "rawtypes"})
public class CheckedViews {
    static Object copy(Object view) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(view);
        }
        System.out.println("stream " + Arrays.hashCode(bytes.toByteArray()));
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        List<String> words = List.of("b", "a");
        for (Object original : List.of(Collections.checkedCollection(new ArrayList<>(words), String.class),
                Collections.checkedList(new ArrayList<>(words), String.class),
                Collections.checkedList(new LinkedList<>(words), String.class),
                Collections.checkedQueue(new ArrayDeque<>(words), String.class),
                Collections.checkedSet(new TreeSet<>(words), String.class),
                Collections.checkedNavigableSet(new TreeSet<>(words), String.class),
                Collections.unmodifiableSequencedCollection(new ArrayList<>(words)),
                Collections.unmodifiableSequencedSet(new TreeSet<>(words)))) {
            Collection view = (Collection) copy(original);
            show("add", () -> view.add(1));
            show("add all", () -> view.addAll(List.of("c", 2.0)));
            show("good", () -> view.add("d") + " " + view + " " + view.equals(original));
            if (view instanceof List list) {
                show("in a window", () -> list.subList(1, 2).set(0, 'c'));
                show("reversed", () -> list.reversed().add(3L));
            }
        }
        Map<String, Integer> ages = Map.of("a", 1);
        for (Object original : List.of(Collections.checkedMap(new HashMap<>(ages), String.class, Integer.class),
                Collections.checkedNavigableMap(new TreeMap<>(ages), String.class, Integer.class),
                Collections.unmodifiableSequencedMap(new TreeMap<>(ages)))) {
            Map<Object, Object> view = (Map) copy(original);
            show("key", () -> view.put(1, 1));
            show("value", () -> view.computeIfAbsent("b", key -> key));
            show("merge", () -> view.merge("a", 1, (old, given) -> "two"));
            show("entry", () -> view.entrySet().iterator().next().setValue("one"));
            show("good", () -> view.put("c", 3) + " " + view.entrySet() + " "
                    + view.entrySet().contains(Map.entry("a", 1)));
        }
        SequencedSet<String> set = Collections.newSequencedSetFromMap(new LinkedHashMap<>());
        set.addAll(words);
        set.addFirst("z");
        show("sequenced", () -> set.reversed() + " " + set.removeLast() + " " + copy(set));
    }
}
