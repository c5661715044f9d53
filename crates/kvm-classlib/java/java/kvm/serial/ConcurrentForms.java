package java.kvm.serial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

/** The classes of {@code java.util.concurrent}. The JDK writes some objects that the library has no use for. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class ConcurrentForms {
    private static final String ATOMIC = "java.util.concurrent.atomic.";
    private static final String MAP = "java.util.concurrent.ConcurrentHashMap";
    private static final int SEGMENT_BITS = 4;

    private ConcurrentForms() {}

    static final class Segment extends ReentrantLock {}

    static void register() {
        Form lock = LockForms.register();
        BlockingQueueForms.register();
        SkipListForms.register();
        TaskForms.register();
        registerAccumulators();
        registerRandom();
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
        registerView(view, () -> new ConcurrentHashMap().values());
        registerView(view, () -> new ConcurrentHashMap().entrySet());
    }

    private static void registerView(Form view, Supplier<Object> maker) {
        add(maker.get().getClass(), 2249069246763182397L).extending(view).blank(maker)
                .writes((collection, parts) -> parts.put("map", Inside.get(collection, "map")))
                .builds(parts -> Inside.set(maker.get(), "map",
                        Objects.requireNonNull(parts.member("map", ConcurrentHashMap.class))));
    }

    private static void registerLinked() {
        endingInNull(ConcurrentLinkedQueue.class, 196745693267521676L, ConcurrentLinkedQueue::new);
        endingInNull(ConcurrentLinkedDeque.class, 876323262645176354L, ConcurrentLinkedDeque::new);
        endingInNull(LinkedTransferQueue.class, -3223113410248163686L, LinkedTransferQueue::new);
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

    private static void registerAccumulators() {
        String proxy = "Accumulator$SerializationProxy";
        add(ATOMIC + "Long" + proxy, 7249069246863182397L, LongAccumulator.class)
                .fields("identity:J value:J function:Ljava/util/function/LongBinaryOperator;")
                .writes((source, parts) -> parts.put("value", source.get())
                        .put("function", Inside.get(source, "function"))
                        .put("identity", Inside.get(source, "identity")))
                .builds(parts -> Inside.set(
                        new LongAccumulator(parts.get("function", LongBinaryOperator.class), parts.getLong("identity")),
                        "value", parts.getLong("value")));
        add(ATOMIC + "Double" + proxy, 7249069246863182397L, DoubleAccumulator.class)
                .fields("identity:J value:D function:Ljava/util/function/DoubleBinaryOperator;")
                .writes((source, parts) -> parts.put("value", source.get())
                        .put("function", Inside.get(source, "function"))
                        .put("identity", Double.doubleToRawLongBits(Inside.get(source, "identity"))))
                .builds(parts -> Inside.set(new DoubleAccumulator(parts.get("function", DoubleBinaryOperator.class),
                        Double.longBitsToDouble(parts.getLong("identity"))), "value", parts.getOr("value", 0d)));
    }

    /** It tells nothing of its state, and is read as the one instance. */
    private static void registerRandom() {
        add(ThreadLocalRandom.class, -5851777807851030925L).extending(LibraryForms.of(Random.class)).withData()
                .fields("initialized:Z rnd:J")
                .writes((random, parts) -> parts.put("initialized", true).put("seed", 0L)
                        .put("haveNextNextGaussian", false).put("nextNextGaussian", 0d))
                .resolves(random -> ThreadLocalRandom.current());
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
