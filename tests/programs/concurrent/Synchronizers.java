import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static probe.Probe.show;
import static probe.Probe.showKind;

import probe.Probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.function.Function;

/** A program's own synchronisers, phasers and transfer queues. */
public class Synchronizers {
    public static void main(String[] args) throws Exception {
        queueing();
        conditions();
        sharing();
        contention();
        phasersAlone();
        phasersTogether();
        transfers();
    }

    /** A fair, reentrant lock. */
    static final class Fair extends AbstractQueuedSynchronizer {
        final ConditionObject changed = new ConditionObject();

        @Override
        protected boolean tryAcquire(int holds) {
            if (holds < 0 && !hasQueuedPredecessors() && isQueued(Thread.currentThread()) && getState() == 0) {
                throw new IllegalArgumentException("refused");
            } else if (isHeldExclusively()) {
                setState(getState() + holds);
            } else if (!hasQueuedPredecessors() && compareAndSetState(0, holds)) {
                setExclusiveOwnerThread(Thread.currentThread());
            }
            return isHeldExclusively();
        }

        @Override
        protected boolean tryRelease(int holds) {
            int left = getState() - holds;
            setExclusiveOwnerThread(left == 0 ? null : Thread.currentThread());
            setState(left);
            return left == 0;
        }

        @Override
        protected boolean isHeldExclusively() {
            return getExclusiveOwnerThread() == Thread.currentThread();
        }
    }

    static final class Permits extends AbstractQueuedLongSynchronizer {
        @Override
        protected long tryAcquireShared(long count) {
            long had = getState();
            return had < count ? -1 : compareAndSetState(had, had - count) ? had - count : tryAcquireShared(count);
        }

        @Override
        protected boolean tryReleaseShared(long count) {
            long had = getState();
            return compareAndSetState(had, had + count) || tryReleaseShared(count);
        }
    }

    static final List<String> EVENTS = Collections.synchronizedList(new ArrayList<>());

    /** Returns once the thread waits or has ended. */
    static Thread start(String name, Probe.Value body) {
        Thread thread = new Thread(() -> {
            String outcome = Probe.outcome(body, false);
            EVENTS.add(name + " " + outcome);
        }, name);
        thread.start();
        while (thread.getState() == Thread.State.RUNNABLE || thread.getState() == Thread.State.BLOCKED) {
            Thread.yield();
        }
        return thread;
    }

    static void finish(String label, Thread... threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
        Collections.sort(EVENTS);
        System.out.println(label + ": " + EVENTS);
        EVENTS.clear();
    }

    static List<String> names(Collection<Thread> threads) {
        return threads.stream().map(Thread::getName).toList();
    }

    static String state(Object synchronizer) {
        return synchronizer.toString().substring(synchronizer.toString().indexOf('['));
    }

    static String withoutHash(String text) {
        return text.substring(0, text.indexOf('@')) + state(text);
    }

    static void queueing() throws Exception {
        Fair lock = new Fair();
        AtomicInteger turns = new AtomicInteger();
        lock.acquire(1);
        show("alone", () -> state(lock) + lock.hasContended() + lock.getFirstQueuedThread() + lock.getQueueLength());
        Probe.Value turn = () -> {
            lock.acquire(1);
            String seen = turns.incrementAndGet() + " " + Thread.interrupted();
            lock.release(1);
            return seen;
        };
        Thread[] threads = {start("a", turn), start("b", () -> lock.tryAcquireNanos(1, DAYS.toNanos(1))),
                start("c", () -> lock.tryAcquireNanos(-1, DAYS.toNanos(1))), start("d", turn)};
        show("queued", () -> state(lock) + names(lock.getQueuedThreads()) + names(lock.getExclusiveQueuedThreads())
                + lock.getSharedQueuedThreads() + lock.getFirstQueuedThread().getName() + lock.hasQueuedPredecessors());
        threads[1].interrupt();
        threads[1].join();
        threads[3].interrupt();
        start("e", () -> lock.tryAcquireNanos(1, 1000)).join();
        lock.release(1);
        finish("turns", threads);
        show("after", () -> state(lock) + lock.hasContended());
        showKind("no such mode", () -> lock.acquireShared(1));
        showKind("null", () -> lock.isQueued(null));
    }

    static void conditions() throws Exception {
        Fair lock = new Fair();
        AtomicInteger turns = new AtomicInteger();
        showKind("not held", lock.changed::await);
        showKind("signal", lock.changed::signal);
        show("foreign", () -> lock.hasWaiters(new Fair().changed));
        Function<Probe.Value, Probe.Value> holding = wait -> () -> {
            lock.acquire(2);
            String seen = Probe.outcome(wait, false) + " " + turns.incrementAndGet() + " " + Thread.interrupted();
            return seen + " " + lock.release(2);
        };
        Thread[] threads = {start("a", holding.apply(() -> lock.changed.await(1, DAYS))),
                start("b", holding.apply(() -> lock.changed.awaitNanos(DAYS.toNanos(1)) > 0)),
                start("c", holding.apply(() -> {
                    lock.changed.awaitUninterruptibly();
                    return "woken";
                })), null};
        threads[1].interrupt();
        threads[1].join();
        threads[2].interrupt();
        lock.acquire(1);
        show("waiting", () -> names(lock.getWaitingThreads(lock.changed)) + " "
                + lock.getWaitQueueLength(lock.changed));
        show("timeouts", () -> lock.changed.await(1, MILLISECONDS) + " " + lock.changed.awaitUntil(new Date(0)));
        lock.changed.signal();
        show("signalled", () -> names(lock.getQueuedThreads()) + " " + names(lock.getWaitingThreads(lock.changed)));
        threads[0].interrupt();
        lock.changed.signalAll();
        threads[3] = start("d", holding.apply(() -> "late"));
        lock.release(1);
        finish("conditions", threads);
    }

    static void sharing() throws Exception {
        Permits permits = new Permits();
        long unit = 1L << 40;
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = start("t" + i, () -> permits.tryAcquireSharedNanos(unit, DAYS.toNanos(1)));
        }
        show("sharers", () -> names(permits.getSharedQueuedThreads()) + " " + permits.getExclusiveQueuedThreads());
        permits.releaseShared(3 * unit + 5);
        finish("three", threads[0], threads[1], threads[2]);
        show("left", () -> state(permits));
        permits.releaseShared(unit);
        finish("last", threads);
    }

    /** Threads take numbered turns, which any lost signal would stop. */
    static void contention() throws Exception {
        Fair lock = new Fair();
        int[] turn = {0};
        Thread[] threads = new Thread[5];
        for (int i = 0; i < threads.length; i++) {
            int own = i;
            threads[i] = new Thread(() -> {
                for (int round = 0; round < 20; round++) {
                    lock.acquire(1);
                    while (turn[0] % threads.length != own) {
                        lock.changed.awaitUninterruptibly();
                    }
                    turn[0]++;
                    lock.changed.signalAll();
                    Thread.yield();
                    lock.release(1);
                }
            });
            threads[i].start();
        }
        finish("contention", threads);
        System.out.println(turn[0] + " " + state(lock));
    }

    /** Seeded steps in a tree of phasers, leaving out those that would wait. */
    static void phasersAlone() {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            int lastPhase = 1 + random.nextInt(4);
            Phaser root = new Phaser(random.nextInt(2)) {
                @Override
                protected boolean onAdvance(int phase, int parties) {
                    return phase == lastPhase || super.onAdvance(phase, parties);
                }
            };
            Phaser child = new Phaser(root, random.nextInt(3));
            Phaser[] tree = {root, child, new Phaser(child), new Phaser(root, 1)};
            int[] own = {root.getRegisteredParties() - 1 - Math.min(1, child.getRegisteredParties()),
                    child.getRegisteredParties(), 0, 1};
            int[] arrived = new int[4];
            StringBuilder results = new StringBuilder();
            for (int step = 0; step < 25 && !root.isTerminated(); step++) {
                int i = random.nextInt(4);
                int phase = root.getPhase();
                int choice = random.nextInt(8);
                boolean isOpen = Arrays.stream(tree)
                        .allMatch(it -> it.getUnarrivedParties() > 0 || it.getArrivedParties() == 0);
                if (choice == 0 && isOpen) {
                    own[i] += 2;
                    results.append(tree[i].bulkRegister(2));
                } else if (arrived[i] < own[i]) {
                    results.append(choice == 1 ? tree[i].arriveAndDeregister() : tree[i].arrive());
                    own[i] -= choice == 1 ? 1 : 0;
                    arrived[i] += choice == 1 ? 0 : 1;
                }
                if (root.getPhase() != phase) {
                    Arrays.fill(arrived, 0);
                }
                results.append(tree[i].getArrivedParties()).append(tree[i].getRegisteredParties());
            }
            System.out.println(results.toString().hashCode() + " " + Arrays.stream(tree).map(Synchronizers::state)
                    .toList());
        }
        show("too many", () -> new Phaser(65536));
        show("one more", () -> withoutHash(Probe.outcome(() -> new Phaser(65535).register(), true)));
        show("unregistered", () -> withoutHash(Probe.outcome(() -> new Phaser().arrive(), true)));
        Phaser last = new Phaser(1) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                System.out.println(state(this));
                return phase == 1;
            }
        };
        show("ends", () -> List.of(last.arriveAndAwaitAdvance(), last.arriveAndAwaitAdvance(), last.getPhase(),
                last.arrive(), last.register(), last.awaitAdvance(2), last.awaitAdvance(-7), state(last)));
    }

    static void phasersTogether() throws Exception {
        Phaser root = new Phaser(1);
        Phaser child = new Phaser(root, 1);
        Thread[] threads = {start("party", child::arriveAndAwaitAdvance), start("newcomer", child::register),
                start("watcher", () -> root.awaitAdvance(0)), start("leaver", () -> root.awaitAdvanceInterruptibly(0))};
        showKind("timeout", () -> root.awaitAdvanceInterruptibly(0, 1, MILLISECONDS));
        threads[3].interrupt();
        threads[3].join();
        root.arrive();
        finish("advanced", threads);
        Thread waiter = start("waiter", child::arriveAndAwaitAdvance);
        root.forceTermination();
        finish("terminated " + state(child), waiter);
    }

    static void transfers() throws Exception {
        LinkedTransferQueue<String> queue = new LinkedTransferQueue<>(List.of("a", "b"));
        show("nobody takes", () -> queue.tryTransfer("x") + " " + queue.tryTransfer("y", 1, MILLISECONDS) + " "
                + queue);
        Thread[] givers = {start("taken", () -> queue.tryTransfer("c", 1, DAYS)),
                start("removed", () -> queue.tryTransfer("d", 1, DAYS)),
                start("left", () -> queue.tryTransfer("e", 1, DAYS))};
        queue.put("f");
        givers[2].interrupt();
        givers[2].join();
        show("queued", () -> queue + " " + queue.size() + queue.peek() + queue.contains("d") + queue.remove("d"));
        Thread.currentThread().interrupt();
        show("interrupted", queue::take);
        Thread.currentThread().interrupt();
        show("timed", () -> queue.poll(1, DAYS) + Thread.interrupted());
        List<String> rest = new ArrayList<>();
        show("drained", () -> queue.removeIf("b"::equals) + " " + queue.drainTo(rest) + rest
                + queue.poll(1, MILLISECONDS));
        finish("givers", givers);
        Thread[] takers = {start("first", queue::take), start("second", queue::take)};
        show("takers", () -> queue.getWaitingConsumerCount() + " " + queue.size() + queue + queue.peek()
                + queue.poll());
        queue.transfer("g");
        show("handed", () -> queue.tryTransfer("h") + " " + queue.hasWaitingConsumer());
        finish("taken", takers);
        showKind("null", () -> queue.offer(null));
    }
}
