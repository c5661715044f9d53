package java.kvm.serial;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;

/** Lists and queues. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class SequenceForms {
    private SequenceForms() {}

    static void register() {
        add(ArrayList.class, 8683452581122892189L).withData().fields("size:I").blank(ArrayList::new)
                .writes((list, parts) -> parts.put("size", list.size()).addCounted(list.toArray()))
                .builds(parts -> {
                    parts.data().readInt();
                    return new ArrayList(Arrays.asList(parts.nextArray(parts.getInt("size"))));
                });
        counted(LinkedList.class, 876323262645176354L).blank(LinkedList::new)
                .builds(parts -> {
                    LinkedList list = new LinkedList();
                    for (int left = parts.data().readInt(); left > 0; left--) {
                        list.add(parts.next());
                    }
                    return list;
                });
        counted(ArrayDeque.class, 2340985798034038923L).blank(ArrayDeque::new)
                .builds(parts -> new ArrayDeque(Arrays.asList(parts.nextArray(parts.data().readInt()))));
        counted(CopyOnWriteArrayList.class, 8673264195747942595L).blank(CopyOnWriteArrayList::new)
                .builds(parts -> new CopyOnWriteArrayList(parts.nextArray(parts.data().readInt())));
        add(CopyOnWriteArraySet.class, 5457747651344034263L).fields("al:Ljava/util/concurrent/CopyOnWriteArrayList;")
                .blank(CopyOnWriteArraySet::new)
                .writes((set, parts) -> parts.put("al", new CopyOnWriteArrayList(set)))
                .builds(parts -> Inside.set(new CopyOnWriteArraySet(), "elements",
                        Objects.requireNonNull(parts.member("al", CopyOnWriteArrayList.class))));
        Form vector = add(Vector.class, -2767605614048989439L).withData()
                .fields("capacityIncrement:I elementCount:I elementData:[" + OBJECT).blank(Vector::new).locks(list -> list)
                .writes((list, parts) -> parts.put("capacityIncrement", Inside.get(list, "capacityIncrement"))
                        .put("elementCount", list.size()).put("elementData", Inside.copyOf(Inside.get(list, "elementData"))))
                .builds(SequenceForms::buildVector);
        add(Stack.class, 1224463164541339165L).extending(vector);
        add(PriorityQueue.class, -7720805057305804111L).withData().fields("size:I comparator:Ljava/util/Comparator;")
                .blank(PriorityQueue::new)
                .writes((queue, parts) -> parts.put("size", queue.size()).put("comparator", queue.comparator())
                        .addInt(Math.max(2, queue.size() + 1)).addAll(queue.toArray()))
                .builds(SequenceForms::buildPriorityQueue);
        add("java.util.Arrays$ArrayList", -2764017481108945198L, Inside.type("java/util/ArrayView")).fields("a:[" + OBJECT)
                .blank(() -> Arrays.asList(new Object[0]))
                .writes((list, parts) -> parts.put("a", Inside.get(list, "elements")))
                .builds(parts -> {
                    Object[] elements = parts.get("a", Object[].class);
                    for (Object element : elements) {
                        parts.weighed(element);
                    }
                    return Arrays.asList(elements);
                });
    }

    private static <T extends Collection> LibraryForm<T> counted(Class<T> type, long uid) {
        return add(type, uid).withData().writes((collection, parts) -> parts.addCounted(collection.toArray()));
    }

    private static Vector buildVector(Parts parts) throws IOException {
        int count = parts.getInt("elementCount");
        Object[] elements = parts.get("elementData", Object[].class);
        if (count < 0 || elements == null || count > elements.length) {
            throw new StreamCorruptedException("Inconsistent vector internals");
        }
        Vector vector = new Vector(elements.length, parts.getInt("capacityIncrement"));
        for (int i = 0; i < count; i++) {
            vector.add(parts.weighed(elements[i]));
        }
        return vector;
    }

    private static PriorityQueue buildPriorityQueue(Parts parts) throws IOException {
        parts.data().readInt();
        PriorityQueue queue = new PriorityQueue(parts.get("comparator", Comparator.class));
        for (Object element : parts.nextArray(parts.getInt("size"))) {
            queue.add(parts.key(element));
        }
        return queue;
    }
}
