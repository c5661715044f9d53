import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import probe.Probe;

/** Parking, and who owns and waits for a lock or a condition. */
public class LockQueues {
    /** Starts a thread, and waits until it has parked. */
    static Thread parked(String name, Probe.Action action) {
        Thread thread = new Thread(() -> showKind(name, action), name);
        thread.start();
        while (thread.getState() == Thread.State.RUNNABLE || thread.getState() == Thread.State.BLOCKED) {
            Thread.yield();
        }
        return thread;
    }

    static void permits() throws InterruptedException {
        LockSupport.unpark(Thread.currentThread());
        LockSupport.unpark(null);
        LockSupport.park();
        LockSupport.parkNanos(1000);
        LockSupport.parkUntil(0);
        Thread.currentThread().interrupt();
        LockSupport.park();
        show("still interrupted", Thread::interrupted);
        Thread thread = parked("park", () -> LockSupport.park("reason"));
        show("blocker", () -> thread.getState() + " " + LockSupport.getBlocker(thread));
        LockSupport.unpark(thread);
        thread.join();
        Thread timed = parked("timed park", () -> LockSupport.parkNanos(TimeUnit.DAYS.toNanos(1)));
        show("state", timed::getState);
        timed.interrupt();
        timed.join();
    }

    static void queues(boolean fair) throws InterruptedException {
        ReentrantLock lock = new ReentrantLock(fair);
        Condition condition = lock.newCondition();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            String name = "waiter " + i;
            Thread thread = new Thread(() -> {
                lock.lock();
                lock.lock();
                condition.awaitUninterruptibly();
                System.out.println(name + " holds " + lock.getHoldCount() + ", interrupted " + Thread.interrupted());
                lock.unlock();
                lock.unlock();
            });
            thread.start();
            while (thread.getState() != Thread.State.WAITING) {
                Thread.yield();
            }
            threads.add(thread);
        }
        threads.get(1).interrupt();
        lock.lock();
        show("text", () -> lock.toString().replaceFirst(".*\\[", "[") + " " + lock.isFair());
        show("waiting", () -> lock.getWaitQueueLength(condition) + " " + lock.hasQueuedThreads());
        Thread impatient = parked("impatient", lock::lockInterruptibly);
        show("queued", () -> lock.getQueueLength() + " " + lock.hasQueuedThread(impatient));
        impatient.interrupt();
        impatient.join();
        condition.signal();
        show("signalled", () -> lock.getWaitQueueLength(condition) + " " + lock.getQueueLength());
        condition.signalAll();
        showKind("foreign", () -> lock.hasWaiters(new ReentrantLock().newCondition()));
        lock.unlock();
        for (Thread thread : threads) {
            thread.join();
        }
        showKind("not held", () -> lock.hasWaiters(condition));
        lock.lock();
        show("past", () -> condition.awaitUntil(new Date(0)) + " " + (condition.awaitNanos(Long.MIN_VALUE) <= 0));
        lock.unlock();
    }

    static void abandoned() throws InterruptedException {
        ReentrantLock lock = new ReentrantLock();
        for (int i = 0; i < 3; i++) {
            Thread thread = new Thread(() -> show("after an end", () -> lock.tryLock() + " " + lock.isLocked()));
            thread.start();
            thread.join();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        permits();
        queues(false);
        queues(true);
        abandoned();
    }
}
