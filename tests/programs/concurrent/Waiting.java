import static java.util.concurrent.TimeUnit.*;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import probe.Probe;

/** Threads that wait for each other at synchronisers, queues and pipes. */
public class Waiting {
    static Future<String> start(Probe.Value work) {
        FutureTask<String> task = new FutureTask<>(() -> Probe.outcome(work, false));
        new Thread(task).start();
        return task;
    }

    static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(1);
        }
    }

    static void queue(BlockingQueue<Integer> queue) throws Exception {
        LongAdder sum = new LongAdder();
        List<Future<String>> threads = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            boolean puts = i % 2 == 0;
            threads.add(start(() -> {
                for (int number = 0; number < 20; number++) {
                    if (puts) {
                        queue.put(number);
                    } else {
                        sum.add(queue.take());
                    }
                }
                return null;
            }));
        }
        for (Future<String> thread : threads) {
            thread.get();
        }
        show(queue.getClass().getSimpleName(), () -> sum + " " + queue.poll(1, MILLISECONDS) + " " + queue.offer(1)
                + queue.offer(2) + queue.offer(3, 1, MILLISECONDS) + queue + queue.drainTo(new ArrayList<>()));
        Thread.currentThread().interrupt();
        showKind("interrupted", queue::take);
    }

    static void synchronisers() throws Exception {
        Semaphore permits = new Semaphore(1, true);
        Future<String> greedy = start(() -> permits.tryAcquire(2, 1, DAYS));
        until(permits::hasQueuedThreads);
        show("fair", () -> permits.tryAcquire(0, DAYS) + " " + permits.getQueueLength());
        permits.release(3);
        show("released", () -> greedy.get() + " " + permits.drainPermits() + " " + permits.tryAcquire());
        AtomicInteger rounds = new AtomicInteger();
        CyclicBarrier barrier = new CyclicBarrier(2, rounds::incrementAndGet);
        Future<String> early = start(barrier::await);
        until(() -> barrier.getNumberWaiting() == 1);
        show("barrier", () -> barrier.await() + " " + early.get() + " " + rounds);
        showKind("alone", () -> barrier.await(1, MILLISECONDS));
        showKind("broken", barrier::await);
        Exchanger<String> exchanger = new Exchanger<>();
        Future<String> other = start(() -> exchanger.exchange(null));
        show("exchanged", () -> exchanger.exchange("mine") + " " + other.get());
    }

    static void locks() throws Exception {
        ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
        Condition changed = lock.writeLock().newCondition();
        lock.readLock().lock();
        show("shared", () -> start(() -> lock.writeLock().tryLock()).get() + lock.writeLock().tryLock(1, MILLISECONDS));
        Future<String> writer = start(() -> {
            lock.writeLock().lock();
            lock.writeLock().lock();
            changed.await();
            lock.readLock().lock();
            lock.writeLock().unlock();
            lock.readLock().unlock();
            int holds = lock.getWriteHoldCount();
            lock.writeLock().unlock();
            return holds;
        });
        until(lock::hasQueuedThreads);
        lock.readLock().lock();
        show("writer waits", () -> lock.isWriteLocked() + " " + lock.getReadLockCount() + " " + lock.getQueueLength());
        lock.readLock().unlock();
        lock.readLock().unlock();
        until(() -> {
            lock.writeLock().lock();
            boolean waits = lock.hasWaiters(changed);
            changed.signal();
            lock.writeLock().unlock();
            return waits;
        });
        show("signalled", () -> writer.get() + lock.toString().replaceFirst("^[^\\[]*", ""));
        showKind("not reading", () -> lock.readLock().unlock());
        showKind("not writing", () -> lock.writeLock().unlock());

        StampedLock stamped = new StampedLock();
        long optimistic = stamped.tryOptimisticRead();
        long read = stamped.readLock();
        show("reading", () -> stamped.validate(optimistic) + " " + stamped.tryWriteLock());
        long write = stamped.tryConvertToWriteLock(read);
        Future<String> reader = start(() -> stamped.readLock() != 0);
        show("writing", () -> stamped.validate(optimistic) + " " + stamped.tryOptimisticRead());
        stamped.unlock(write);
        show("written", () -> reader.get() + stamped.getReadLockCount() + stamped.validate(optimistic));
        showKind("stale", () -> stamped.unlockWrite(write));
    }

    static void pipes() throws Exception {
        PipedInputStream in = new PipedInputStream(4);
        showKind("unconnected", in::read);
        OutputStream out = new PipedOutputStream(in);
        PipedWriter writer = new PipedWriter();
        Reader reader = new PipedReader(writer, 3);
        start(() -> {
            try (out; writer) {
                out.write("through a narrow pipe".getBytes());
                out.close();
                writer.write("and another");
            }
            return null;
        });
        show("piped", () -> new String(in.readAllBytes()) + " " + new BufferedReader(reader).readLine());
    }

    public static void main(String[] args) throws Exception {
        queue(new ArrayBlockingQueue<>(2, true));
        queue(new LinkedBlockingQueue<>(1));
        queue(new LinkedBlockingDeque<>());
        queue(new PriorityBlockingQueue<>());
        queue(new SynchronousQueue<>());
        synchronisers();
        locks();
        pipes();
    }
}
