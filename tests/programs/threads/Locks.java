import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Explicit locks exclude, time out and can be interrupted, and a copied list can change while it is read. */
public class Locks {
    static final int COUNT = 200;
    static final ReentrantLock LOCK = new ReentrantLock();
    static final Condition HAS_ROOM = LOCK.newCondition();
    static final Condition HAS_ITEM = LOCK.newCondition();
    static final Queue<Integer> ITEMS = new ArrayDeque<>();

    static void produce() throws InterruptedException {
        for (int i = 1; i <= COUNT; i++) {
            LOCK.lock();
            while (ITEMS.size() == 2) {
                HAS_ROOM.await();
            }
            Thread.yield();
            ITEMS.add(i);
            HAS_ITEM.signal();
            LOCK.unlock();
        }
    }

    static void elsewhere(Runnable task) throws InterruptedException {
        Thread thread = new Thread(task);
        thread.start();
        thread.join();
    }

    public static void main(String[] args) throws InterruptedException {
        List<Thread> producers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            producers.add(new Thread(() -> Lifecycle.attempt("produce", Locks::produce)));
        }
        producers.forEach(Thread::start);
        int sum = 0;
        LOCK.lock();
        LOCK.lockInterruptibly();
        for (int i = 0; i < 3 * COUNT; i++) {
            while (ITEMS.isEmpty()) {
                HAS_ITEM.await();
            }
            sum += ITEMS.poll();
            HAS_ROOM.signalAll();
        }
        for (Thread producer : producers) {
            producer.join();
        }
        System.out.println(sum + " " + LOCK.getHoldCount() + " " + HAS_ITEM.await(2, TimeUnit.MILLISECONDS));

        elsewhere(() -> Lifecycle.attempt("try", () -> System.out.println(LOCK.tryLock(2, TimeUnit.MILLISECONDS))));
        elsewhere(() -> Lifecycle.attempt("unlock", LOCK::unlock));
        elsewhere(() -> Lifecycle.attempt("signal", HAS_ITEM::signal));
        Thread blocked = new Thread(() -> Lifecycle.attempt("interrupted", LOCK::lockInterruptibly));
        blocked.start();
        Thread.sleep(2);
        blocked.interrupt();
        blocked.join();
        LOCK.unlock();
        LOCK.unlock();
        System.out.println(LOCK.isLocked() + " " + LOCK.tryLock());

        CopyOnWriteArrayList<String> listeners = new CopyOnWriteArrayList<>(new String[] {"c", "a", "b"});
        for (String listener : listeners) {
            System.out.println(listeners.remove("b") + " " + listeners.addIfAbsent(listener + "2") + " " + listeners);
        }
        listeners.sort(null);
        listeners.subList(0, 2).clear();
        System.out.println(listeners + " " + listeners.equals(List.of("b2", "c", "c2")));
        Lifecycle.attempt("remove", listeners.iterator()::remove);
    }
}
