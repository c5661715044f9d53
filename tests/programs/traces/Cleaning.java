import static probe.Probe.show;

import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Phantom references, and cleaners. */
public class Cleaning {
    static final Cleaner LASTING = Cleaner.create();

    static Object held;
    static Cleaner cleaner;
    static Thread cleaning;

    static PhantomReference<Object> watch(ReferenceQueue<Object> queue) {
        held = new Object();
        return new PhantomReference<>(held, queue);
    }

    static void phantoms() throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        PhantomReference<Object> phantom = watch(queue);
        SoftReference<Object> soft = new SoftReference<>(held);
        System.gc();
        System.out.println("held: " + phantom.get() + " " + phantom.refersTo(held) + " " + queue.poll());
        held = null;
        System.gc();
        System.out.println("softly held: " + phantom.refersTo(null) + " " + queue.poll());
        soft.clear();
        System.gc();
        System.out.println("gone: " + (queue.remove() == phantom) + " " + phantom.refersTo(null) + " " + phantom.enqueue());

        phantom = watch(queue);
        System.out.println("by hand: " + phantom.enqueue() + " " + phantom.refersTo(null) + " " + (queue.poll() == phantom));
        phantom = watch(null);
        held = null;
        System.gc();
        System.out.println("without a queue: " + phantom.refersTo(null) + " " + phantom.enqueue());
    }

    static void registerGarbage(Cleaner cleaner, Runnable action) {
        cleaner.register(new Object(), action);
    }

    static void collectUntil(CountDownLatch latch) throws InterruptedException {
        do {
            System.gc();
        } while (!latch.await(10, TimeUnit.MILLISECONDS));
    }

    static void actions() throws InterruptedException {
        CountDownLatch latch = new CountDownLatch(6);
        for (int i = 0; i < 6; i++) {
            registerGarbage(LASTING, () -> {
                cleaning = Thread.currentThread();
                cleaning.interrupt();
                latch.countDown();
                throw new Error("ignored");
            });
        }
        collectUntil(latch);
        System.out.println(cleaning.getName() + " " + cleaning.isDaemon() + " " + cleaning.getPriority());
        System.out.println("threads counted: " + Thread.activeCount());

        AtomicInteger runs = new AtomicInteger();
        Cleaner.Cleanable cleanable = LASTING.register(LASTING, runs::incrementAndGet);
        cleanable.clean();
        cleanable.clean();
        System.out.println("cleaned twice: " + runs);
        show("thrown to the caller", () -> {
            LASTING.register(LASTING, () -> { throw new IllegalStateException("failed"); }).clean();
            return null;
        });
        show("queued by hand", () -> ((Reference<?>) cleanable).enqueue());
        show("null object", () -> LASTING.register(null, () -> {}));
        show("null action", () -> LASTING.register("", null));
        show("null factory", () -> Cleaner.create(null));
        LASTING.register(LASTING, () -> System.out.println("not run at the exit"));
    }

    static void startOwn(CountDownLatch latch) {
        cleaner = Cleaner.create(task -> cleaning = new Thread(task, "own"));
        held = new Object();
        cleaner.register(held, latch::countDown);
    }

    static void ending() throws InterruptedException {
        CountDownLatch latch = new CountDownLatch(1);
        startOwn(latch);
        cleaner = null;
        System.gc();
        cleaning.join(20);
        System.out.println("with an action left: " + cleaning.isAlive() + " " + cleaning.isDaemon() + " " + latch.getCount());
        held = null;
        collectUntil(latch);
        while (cleaning.isAlive()) {
            System.gc();
            cleaning.join(10);
        }
        System.out.println("with none: " + cleaning.getState());
    }

    public static void main(String[] args) throws InterruptedException {
        phantoms();
        actions();
        ending();
    }
}
