package java.kvm.serial;

import java.io.IOException;
import java.io.Serializable;
import java.kvm.Parking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

/** Locks and concurrent collections. The JDK writes some objects that the library has no use for, which are the classes here. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class ConcurrentForms {
    private static final String LOCKS = "java.util.concurrent.locks.";
    private static final String MAP = "java.util.concurrent.ConcurrentHashMap";
    private static final int SEGMENT_BITS = 4;

    private ConcurrentForms() {}

    static final class Sync implements Serializable {
        final boolean isFair;
        final int holds;

        Sync(boolean isFair, int holds) {
            this.isFair = isFair;
            this.holds = holds;
        }
    }

    static final class Segment extends ReentrantLock {}

    static void register() {
        Form lock = registerLocks();
        registerLinked();
        add(MAP + "$Segment", 2249069246763182397L, Segment.class).extending(lock).fields("loadFactor:F")
                .writes((segment, parts) -> parts.put("loadFactor", 0.75f));
        add(ConcurrentHashMap.class, 7249069246763182397L).withData().blank(ConcurrentHashMap::new)
                .fields("segmentMask:I segmentShift:I segments:[Ljava/util/concurrent/ConcurrentHashMap$Segment;")
                .writes(ConcurrentForms::takeApart)
                .builds(ConcurrentForms::buildMap);
        Form view = level(MAP + "$CollectionView", 7249069246763182397L, ConcurrentHashMap.KeySetView.class)
                .fields("map:Ljava/util/concurrent/ConcurrentHashMap;");
        add(ConcurrentHashMap.KeySetView.class, 7249069246763182397L).extending(view).fields("value:" + OBJECT)
                .blank(ConcurrentHashMap::newKeySet)
                .writes((keys, parts) -> parts.put("map", keys.getMap()).put("value", keys.getMappedValue()))
                .builds(parts -> {
                    Object value = parts.get("value", Object.class);
                    Set keys = value == null ? new ConcurrentHashMap().keySet() : new ConcurrentHashMap().keySet(value);
                    return Inside.set(keys, "map", Objects.requireNonNull(parts.member("map", ConcurrentHashMap.class)));
                });
    }

    private static void registerLinked() {
        endingInNull(ConcurrentLinkedQueue.class, 196745693267521676L, ConcurrentLinkedQueue::new);
        endingInNull(ConcurrentLinkedDeque.class, 876323262645176354L, ConcurrentLinkedDeque::new);
        add(ConcurrentSkipListMap.class, -8627078645895051609L).withData().fields("comparator:Ljava/util/Comparator;")
                .blank(ConcurrentSkipListMap::new)
                .writes((map, parts) -> parts.put("comparator", map.comparator()).addEntries(map).add(null))
                .builds(parts -> {
                    Map map = new ConcurrentSkipListMap(parts.get("comparator", Comparator.class));
                    for (Object key; (key = parts.nextKey()) != null; ) {
                        map.put(key, parts.next());
                    }
                    return map;
                });
    }

    private static <T extends Collection> void endingInNull(Class<T> type, long uid, Supplier<T> maker) {
        add(type, uid).withData().blank(maker).writes((queue, parts) -> parts.addAll(queue.toArray()).add(null)).builds(parts -> {
            T queue = maker.get();
            for (Object element; (element = parts.next()) != null; ) {
                queue.add(element);
            }
            return queue;
        });
    }

    /** A lock is free when it has been read, whatever it was. */
    private static Form registerLocks() {
        String fair = LOCKS + "ReentrantLock$FairSync";
        String unfair = LOCKS + "ReentrantLock$NonfairSync";
        Form ownable = level(LOCKS + "AbstractOwnableSynchronizer", 3737899427754241961L, Sync.class);
        Form queued = level(LOCKS + "AbstractQueuedSynchronizer", 7373984972572414691L, Sync.class).extending(ownable)
                .fields("state:I").writes((sync, parts) -> parts.put("state", sync.holds));
        Form common = level(LOCKS + "ReentrantLock$Sync", -5179523762034025860L, Sync.class).extending(queued);
        add(unfair, 7316153563782823691L, Sync.class).extending(common).variants(sync -> sync.isFair ? fair : unfair)
                .builds(parts -> new Sync(false, 0));
        add(fair, -3000897897090466540L, Sync.class).extending(common).builds(parts -> new Sync(true, 0));
        return add(ReentrantLock.class, 7373984872572414699L).fields("sync:Ljava/util/concurrent/locks/ReentrantLock$Sync;")
                .blank(ReentrantLock::new)
                .writes((lock, parts) -> parts.put("sync", new Sync(lock.isFair(), Parking.holds(parts.self))))
                .builds(parts -> new ReentrantLock(parts.get("sync", Sync.class).isFair));
    }

    private static void takeApart(ConcurrentHashMap map, Parts parts) {
        Segment[] segments = new Segment[1 << SEGMENT_BITS];
        Arrays.setAll(segments, i -> new Segment());
        parts.put("segmentMask", segments.length - 1).put("segmentShift", 32 - SEGMENT_BITS).put("segments", segments)
                .addEntries(map).add(null).add(null);
    }

    private static Map buildMap(Parts parts) throws IOException {
        ArrayList<Object> pairs = new ArrayList<>();
        for (;;) {
            Object key = parts.nextKey();
            Object value = parts.next();
            if (key == null || value == null) {
                break;
            }
            pairs.add(key);
            pairs.add(value);
        }
        Map map = pairs.isEmpty() ? new ConcurrentHashMap() : new ConcurrentHashMap(pairs.size() / 2);
        for (int i = 0; i < pairs.size(); i += 2) {
            map.put(pairs.get(i), pairs.get(i + 1));
        }
        return map;
    }
}
