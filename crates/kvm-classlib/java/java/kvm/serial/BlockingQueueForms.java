package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.PriorityQueue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;

import static java.kvm.serial.LibraryForms.OBJECT;
import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;

/** Blocking queues. The JDK writes the locks and conditions of its own, so some are made for each stream. */
@SuppressWarnings({"unchecked", "rawtypes"})
final class BlockingQueueForms {
    private static final String LOCK = "Ljava/util/concurrent/locks/ReentrantLock;";
    private static final String CONDITION = "Ljava/util/concurrent/locks/Condition;";
    private static final String CONDITIONS = "notEmpty:" + CONDITION + " notFull:" + CONDITION;

    private BlockingQueueForms() {}

    /** All that a {@code SynchronousQueue} tells of itself. */
    static final class WaitQueue implements Serializable {
        final boolean isFair;

        WaitQueue(boolean isFair) {
            this.isFair = isFair;
        }
    }

    static void register() {
        add(ArrayBlockingQueue.class, -817911632652898426L).withData().blank(() -> new ArrayBlockingQueue(1))
                .fields("count:I putIndex:I takeIndex:I items:[" + OBJECT + " lock:" + LOCK + ' ' + CONDITIONS)
                .writes(BlockingQueueForms::takeRingApart)
                .builds(BlockingQueueForms::buildRing);
        add(LinkedBlockingQueue.class, -6903933977591709194L).withData().blank(LinkedBlockingQueue::new)
                .fields("capacity:I count:Ljava/util/concurrent/atomic/AtomicInteger; putLock:" + LOCK + " takeLock:"
                        + LOCK + ' ' + CONDITIONS)
                .writes((queue, parts) -> {
                    putLock(parts, "putLock", false, "notFull");
                    putLock(parts, "takeLock", false, "notEmpty");
                    parts.put("count", new AtomicInteger(putElements(queue, parts)));
                })
                .builds(parts -> fill(new LinkedBlockingQueue(parts.getInt("capacity")), parts));
        add(LinkedBlockingDeque.class, -387911632671998426L).withData().blank(LinkedBlockingDeque::new)
                .fields("capacity:I lock:" + LOCK + ' ' + CONDITIONS)
                .writes((queue, parts) -> putElements(queue, putLock(parts, "lock", false, "notEmpty", "notFull")))
                .builds(parts -> fill(new LinkedBlockingDeque(parts.getInt("capacity")), parts));
        add(PriorityBlockingQueue.class, 5595510919245408276L).withData().blank(PriorityBlockingQueue::new)
                .fields("lock:" + LOCK + " notEmpty:" + CONDITION + " q:Ljava/util/PriorityQueue;")
                .writes((queue, parts) -> putLock(parts, "lock", false, "notEmpty")
                        .put("q", Inside.get(new PriorityBlockingQueue(queue), "heap")))
                .builds(BlockingQueueForms::buildHeap);
        registerSynchronous();
    }

    /** The JDK holds a queue's locks while it writes them. */
    private static Parts putLock(Parts parts, String name, boolean isFair, String... conditions) {
        ReentrantLock lock = new ReentrantLock(isFair);
        lock.lock();
        for (String condition : conditions) {
            parts.put(condition, lock.newCondition());
        }
        return parts.put(name, lock);
    }

    /** Gives their number. */
    private static int putElements(BlockingQueue queue, Parts parts) {
        Object[] elements = queue.toArray();
        parts.put("capacity", Inside.get(queue, "capacity")).addAll(elements).add(null);
        return elements.length;
    }

    private static BlockingQueue fill(BlockingQueue queue, Parts parts) throws IOException {
        for (Object element; (element = parts.next()) != null; ) {
            queue.add(element);
        }
        return queue;
    }

    private static void takeRingApart(ArrayBlockingQueue queue, Parts parts) {
        Object chain = Inside.get(queue, "chain");
        Object[] ring = new Object[Inside.<Integer>get(queue, "capacity")];
        synchronized (chain) {
            int place = (int) (Inside.<Long>get(chain, "departures") % ring.length);
            parts.put("takeIndex", place).put("count", queue.size());
            for (Object element : queue) {
                ring[place] = element;
                place = (place + 1) % ring.length;
            }
            parts.put("putIndex", place).put("items", ring);
        }
        putLock(parts, "lock", Inside.get(queue, "fair"), "notEmpty", "notFull");
    }

    private static ArrayBlockingQueue buildRing(Parts parts) throws IOException {
        Object[] ring = parts.get("items", Object[].class);
        int first = parts.getInt("takeIndex");
        int count = parts.getInt("count");
        if (first < 0 || first >= ring.length || count < 0 || count > ring.length
                || ((long) first + count) % ring.length != parts.getInt("putIndex")) {
            throw new InvalidObjectException("invariants violated");
        }
        ArrayBlockingQueue queue = new ArrayBlockingQueue(ring.length, parts.get("lock", ReentrantLock.class).isFair());
        for (long place = first; place < (long) first + count; place++) {
            queue.add(ring[(int) (place % ring.length)]);
        }
        Inside.set(Inside.get(queue, "chain"), "departures", (long) first);
        return queue;
    }

    private static PriorityBlockingQueue buildHeap(Parts parts) throws IOException {
        PriorityQueue source = Inside.adopt(new PriorityQueue(), parts.get("q", PriorityQueue.class));
        PriorityBlockingQueue queue = new PriorityBlockingQueue(1, source.comparator());
        for (Object element : source.toArray()) {
            queue.add(parts.key(element));
        }
        return queue;
    }

    private static void registerSynchronous() {
        String name = "java.util.concurrent.SynchronousQueue$";
        Form common = level(name + "WaitQueue", -858510627080488182L, WaitQueue.class);
        add(name + "LifoWaitQueue", -3633113410248163686L, WaitQueue.class).extending(common)
                .variants(line -> name + (line.isFair ? "FifoWaitQueue" : "LifoWaitQueue"))
                .builds(parts -> new WaitQueue(false));
        add(name + "FifoWaitQueue", -3623113410248163686L, WaitQueue.class).extending(common)
                .builds(parts -> new WaitQueue(true));
        add(SynchronousQueue.class, -3223113410248163686L).withData().blank(SynchronousQueue::new)
                .fields("qlock:" + LOCK + ' ' + LockForms.field("waitingConsumers", name + "WaitQueue") + ' '
                        + LockForms.field("waitingProducers", name + "WaitQueue"))
                .writes((queue, parts) -> {
                    boolean isFair = Inside.get(Inside.get(queue, "meeting"), "fair");
                    parts.put("qlock", new ReentrantLock(isFair)).put("waitingConsumers", new WaitQueue(isFair))
                            .put("waitingProducers", new WaitQueue(isFair));
                })
                .builds(parts -> {
                    WaitQueue line = parts.get("waitingProducers", WaitQueue.class);
                    return new SynchronousQueue(line != null && line.isFair);
                });
    }
}
