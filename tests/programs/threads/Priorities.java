// no-hotspot: HotSpot leaves priorities to the operating system

/** Busy threads share the processor in proportion to their priorities, and the lowest is never starved. */
public class Priorities {
    static final int ROUNDS = 1_000_000;
    static volatile boolean finished;

    static final class Counter extends Thread {
        int count;

        Counter(int priority) {
            setPriority(priority);
        }

        @Override
        public void run() {
            while (!finished) {
                if (++count == ROUNDS) {
                    finished = true;
                }
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Counter[] counters = {new Counter(Thread.MIN_PRIORITY), new Counter(5), new Counter(Thread.MAX_PRIORITY)};
        for (Counter counter : counters) {
            counter.start();
        }
        for (Counter counter : counters) {
            counter.join();
            System.out.println(counter.getPriority() + ": " + Math.round(10.0 * counter.count / ROUNDS) + " tenths");
        }
    }
}
