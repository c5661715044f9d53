import static java.util.concurrent.TimeUnit.*;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Adders, references with a mark, random numbers, and queues that order by time. */
public class Counters {
    record Alarm(String name, long due) implements Delayed {
        Alarm(String name, long time, TimeUnit unit) {
            this(name, System.nanoTime() + unit.toNanos(time));
        }

        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            return Long.signum(due - ((Alarm) other).due);
        }
    }

    static void accumulate() throws InterruptedException {
        LongAccumulator most = new LongAccumulator(Math::max, -1);
        DoubleAccumulator product = new DoubleAccumulator((a, b) -> a * b, 1);
        DoubleAdder halves = new DoubleAdder();
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(() -> {
                for (int number = 0; number < 10; number++) {
                    most.accumulate(number);
                    product.accumulate(2);
                    halves.add(0.5);
                    Thread.yield();
                }
            });
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        show("totals", () -> most.getThenReset() + " " + product.getThenReset() + " " + halves.sumThenReset());
        show("reset", () -> most + " " + product + " " + halves);
    }

    public static void main(String[] args) throws Exception {
        accumulate();
        AtomicStampedReference<String> stamped = new AtomicStampedReference<>("a", 0);
        show("stamped", () -> stamped.compareAndSet("a", "b", 1, 2) + " " + stamped.compareAndSet("a", "b", 0, 1) + " "
                + stamped.attemptStamp("a", 5) + " " + stamped.getReference() + stamped.getStamp());
        AtomicMarkableReference<String> marked = new AtomicMarkableReference<>("a", false);
        boolean[] mark = {false};
        show("marked", () -> marked.attemptMark("a", true) + " " + marked.compareAndSet("a", "b", false, false) + " "
                + marked.get(mark) + mark[0]);

        Random seeded = new Random(5);
        show("floats", () -> seeded.nextFloat(3) + " " + seeded.nextFloat(-1, 1) + " " + seeded.nextFloat(-3e38f, 3e38f));
        show("no floats", () -> seeded.nextFloat(1, 1));
        showKind("no seed", () -> ThreadLocalRandom.current().setSeed(1));

        DelayQueue<Alarm> alarms = new DelayQueue<>(List.of(new Alarm("distant", 1, DAYS), new Alarm("past", -1, DAYS)));
        alarms.put(new Alarm("soon", 2, MILLISECONDS));
        show("alarms", () -> alarms.poll().name + " " + alarms.take().name + " " + alarms.poll(1, MILLISECONDS) + " "
                + alarms.peek().name + " " + alarms.drainTo(new ArrayList<>()));

        CompletionService<Integer> finished = new ExecutorCompletionService<>(Runnable::run);
        finished.submit(() -> 1);
        finished.submit(() -> {}, 2);
        show("finished", () -> finished.take().get() + " " + finished.poll().get() + " " + finished.poll(1, MILLISECONDS));
    }
}
