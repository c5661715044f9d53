// no-rom: updaters find their fields by reflection
import static probe.Probe.show;
import static probe.Probe.showKind;

import updated.Guarded;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/** Field updaters, what they refuse, and the rest of the atomic variables' methods. */
@SuppressWarnings({"unchecked", "rawtypes"})
public class FieldUpdaters extends Guarded {
    static final AtomicIntegerFieldUpdater<FieldUpdaters> COUNT =
            AtomicIntegerFieldUpdater.newUpdater(FieldUpdaters.class, "count");
    static final AtomicLongFieldUpdater<FieldUpdaters> TOTAL =
            AtomicLongFieldUpdater.newUpdater(FieldUpdaters.class, "total");
    static final AtomicReferenceFieldUpdater<FieldUpdaters, String> TEXT =
            AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, String.class, "text");

    static volatile int shared;
    private volatile int count;
    private volatile long total;
    private volatile String text;
    int plain;

    public static void main(String[] args) throws Exception {
        FieldUpdaters it = new FieldUpdaters();
        show("ints", () -> List.of(COUNT.incrementAndGet(it), COUNT.getAndAdd(it, 5), COUNT.compareAndSet(it, 0, 1),
                COUNT.getAndSet(it, -4), COUNT.decrementAndGet(it), COUNT.accumulateAndGet(it, 3, Math::max),
                COUNT.getAndUpdate(it, value -> value * 7), COUNT.getAndDecrement(it), it.count));
        show("longs", () -> List.of(TOTAL.addAndGet(it, 1L << 40), TOTAL.compareAndSet(it, 0, 1),
                TOTAL.getAndIncrement(it),
                TOTAL.getAndAccumulate(it, 3, Long::sum), TOTAL.updateAndGet(it, value -> -value), it.total));
        show("references", () -> TEXT.compareAndSet(it, null, "a") + " " + TEXT.compareAndSet(it, new String("a"), "b")
                + TEXT.accumulateAndGet(it, "c", String::concat) + TEXT.getAndSet(it, null) + it.text);
        refusals(it);
        contention();
        variables();
    }

    static void refusals(FieldUpdaters it) {
        for (String name : List.of("absent", "plain", "total", "shared", "open")) {
            show(name, () -> AtomicIntegerFieldUpdater.newUpdater(FieldUpdaters.class, name));
        }
        show("not long", () -> AtomicLongFieldUpdater.newUpdater(FieldUpdaters.class, "count"));
        show("supertype", () -> AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, Object.class, "text"));
        show("primitive", () -> AtomicReferenceFieldUpdater.newUpdater(FieldUpdaters.class, int.class, "count"));
        showKind("other package", () -> AtomicIntegerFieldUpdater.newUpdater(Guarded.class, "local"));
        showKind("the library's", () -> AtomicIntegerFieldUpdater.newUpdater(AtomicInteger.class, "value"));
        show("public", () -> AtomicIntegerFieldUpdater.newUpdater(Guarded.class, "open").addAndGet(new Guarded(), 2));
        AtomicIntegerFieldUpdater<Guarded> inherited = AtomicIntegerFieldUpdater.newUpdater(Guarded.class, "inherited");
        show("protected", () -> inherited.incrementAndGet(it));
        show("protected, of another", () -> inherited.get(new Guarded()));
        showKind("null holder", () -> COUNT.get(null));
        showKind("wrong holder", () -> ((AtomicLongFieldUpdater) TOTAL).set("text", 1));
        showKind("wrong value", () -> ((AtomicReferenceFieldUpdater) TEXT).set(it, 1));
        showKind("wrong swap", () -> ((AtomicReferenceFieldUpdater) TEXT).compareAndSet(it, null, 1));
    }

    static void contention() throws InterruptedException {
        FieldUpdaters it = new FieldUpdaters();
        Thread[] threads = new Thread[3];
        Arrays.setAll(threads, i -> new Thread(() -> {
            for (int step = 0; step < 10_000; step++) {
                COUNT.incrementAndGet(it);
                TOTAL.getAndAdd(it, step);
            }
        }));
        Arrays.stream(threads).forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println("contention: " + it.count + " " + it.total);
    }

    static void variables() {
        AtomicLong number = new AtomicLong();
        number.setRelease(3);
        show("orders", () -> List.of(number.getAcquire(), number.compareAndExchangeAcquire(3, 4),
                number.compareAndExchangeRelease(3, 5), number.weakCompareAndSetVolatile(9, 1), number.getOpaque()));
        AtomicIntegerArray ints = new AtomicIntegerArray(2);
        ints.setPlain(1, 6);
        show("int array", () -> List.of(ints.getAndUpdate(1, value -> value + 1),
                ints.accumulateAndGet(0, 4, Math::max),
                ints.compareAndExchange(1, 7, 8), ints.compareAndExchange(1, 7, 9), ints.getPlain(1), ints));
        AtomicReferenceArray<String> texts = new AtomicReferenceArray<>(new String[] {"a"});
        show("reference array", () -> texts.getAndAccumulate(0, "b", String::concat) + texts.getAcquire(0));
        show("outside", () -> new AtomicLongArray(1).compareAndExchange(1, 0, 0));
    }
}
