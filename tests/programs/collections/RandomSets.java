// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.flip;
import static script.Script.several;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import script.Script;
import script.Scripts;

/** Seeded random operations on the sets. */
public class RandomSets {
    enum Wide {
        A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, B0, B1, B2, B3, B4, B5, B6, B7, B8, B9,
        C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9,
        E0, E1, E2, E3, E4, E5, E6, E7, E8, E9, F0, F1, F2, F3, F4, F5, F6, F7, F8, F9,
        G0, G1, G2, G3, G4, G5, G6, G7, G8, G9
    }

    static Wide wide() {
        return Wide.values()[below(70)];
    }

    static <E, S extends Set<E>> Script<S> set(Supplier<E> any) {
        return Scripts.<E, S>collection(any)
                .op("equals", s -> s.equals(new HashSet<>(s)) + " " + s.equals(new HashSet<>(several(2, any))));
    }

    static NavigableSet<Integer> view(NavigableSet<Integer> set) {
        return switch (below(4)) {
            case 0 -> set.descendingSet();
            case 1 -> set.headSet(below(80), flip());
            case 2 -> set.tailSet(below(80), flip());
            default -> set.subSet(below(80), flip(), below(80), flip());
        };
    }

    static int bit() {
        return below(4) == 0 ? 64 * below(4) + below(3) - 1 : below(260);
    }

    static BitSet bits() {
        BitSet bits = new BitSet();
        several(40, () -> below(1 + below(260))).forEach(bits::set);
        return bits;
    }

    public static void main(String[] args) {
        Script<Set<String>> words = RandomSets.<String, Set<String>>set(() -> below(99) == 0 ? null : "w" + below(150))
                .op("copy", s -> new HashSet<>(s) + " " + s.hashCode());
        words.run("HashSet", 15, 100, HashSet::new);
        words.run("LinkedHashSet", 10, 100, LinkedHashSet::new);
        words.run("newSetFromMap", 5, 100, () -> Collections.newSetFromMap(new HashMap<>()));
        RandomSets.<Integer, Set<Integer>>set(() -> below(200)).run("newKeySet", 10, 100, ConcurrentHashMap::newKeySet);

        RandomSets.<Integer, NavigableSet<Integer>>set(() -> below(80))
                .op("neighbours", s -> s.lower(below(80)) + " " + s.floor(below(80)) + " " + s.ceiling(below(80)) + " "
                        + s.higher(below(80)))
                .op("ends", s -> s.first() + " " + s.last())
                .op("poll", s -> flip() ? s.pollFirst() : s.pollLast())
                .op("view", s -> view(view(s)))
                .op("view add", s -> view(s).add(below(80)))
                .op("view thin", s -> Scripts.thin(view(s).descendingIterator()))
                .op("copy", TreeSet::new)
                .run("TreeSet", 10, 200, () -> new TreeSet<>(flip() ? null : Comparator.<Integer>reverseOrder()));

        RandomSets.<Wide, EnumSet<Wide>>set(RandomSets::wide)
                .op("complement", EnumSet::complementOf)
                .op("add range", s -> s.addAll(EnumSet.range(wide(), wide())))
                .op("remove range", s -> s.removeAll(EnumSet.range(wide(), wide())))
                .op("retain range", s -> s.retainAll(EnumSet.range(wide(), wide())))
                .op("contains set", s -> s.containsAll(EnumSet.of(wide(), wide())))
                .op("copy", s -> EnumSet.copyOf(new ArrayList<>(s)).equals(s.clone()))
                .run("EnumSet", 10, 100, () -> flip() ? EnumSet.noneOf(Wide.class) : EnumSet.allOf(Wide.class));

        new Script<BitSet>()
                .act("set", b -> b.set(bit(), flip()))
                .act("flip", b -> b.flip(bit()))
                .act("set range", b -> b.set(bit(), bit(), flip()))
                .act("flip range", b -> b.flip(bit(), bit()))
                .op("get", b -> b.get(bit()))
                .op("get range", b -> b.get(bit(), bit()))
                .op("next", b -> b.nextSetBit(bit()) + " " + b.nextClearBit(bit()))
                .op("previous", b -> b.previousSetBit(bit()) + " " + b.previousClearBit(bit()))
                .op("measures", b -> b.length() + " " + b.size() + " " + b.cardinality() + " " + b.hashCode())
                .act("and", b -> b.and(bits()))
                .act("andNot", b -> b.andNot(bits()))
                .act("or", b -> b.or(bits()))
                .act("xor", b -> b.xor(bits()))
                .op("intersects", b -> b.intersects(bits()))
                .op("arrays", b -> flip() ? b.toByteArray() : b.toLongArray())
                .op("valueOf", b -> BitSet.valueOf(b.toByteArray()).equals(BitSet.valueOf(b.toLongArray())))
                .op("clone", b -> b.clone().equals(b))
                .op("stream", b -> b.stream().sum())
                .run("BitSet", 20, 80, () -> flip() ? new BitSet() : new BitSet(below(200)));
    }
}
