import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;

/** The order of a timer's tasks, their repetition, and the ways in which they end. */
public class Timers {
    static final long HOUR = 3_600_000;
    static final List<Object> EVENTS = new ArrayList<>();

    static TimerTask task(Consumer<TimerTask> work) {
        return new TimerTask() {
            @Override
            public void run() {
                synchronized (EVENTS) {
                    work.accept(this);
                    EVENTS.notifyAll();
                }
            }
        };
    }

    static Object await(int count) throws InterruptedException {
        synchronized (EVENTS) {
            while (EVENTS.size() < count) {
                EVENTS.wait();
            }
            String events = EVENTS.toString();
            EVENTS.clear();
            return events;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Timer timer = new Timer("clock");
        TimerTask distant = task(EVENTS::add);
        timer.schedule(distant, HOUR);
        synchronized (EVENTS) {
            // The first task holds the timer up until the others are queued.
            timer.schedule(task(self -> EVENTS.add(Thread.currentThread().getName())), new Date(0));
            for (long time : new long[] {30, 10, 20}) {
                timer.schedule(task(self -> EVENTS.add(self.scheduledExecutionTime())), new Date(time));
            }
        }
        show("order", () -> await(4));

        long start = System.nanoTime();
        timer.schedule(task(self -> EVENTS.add(System.nanoTime() - start > 25_000_000)), 30);
        show("not early", () -> await(1));

        timer.scheduleAtFixedRate(task(self -> {
            EVENTS.add(self.scheduledExecutionTime());
            if (EVENTS.size() == 3) {
                EVENTS.add(self.cancel());
            }
        }), new Date(1000), HOUR);
        show("catching up", () -> await(4));

        showKind("twice", () -> timer.schedule(distant, 0));
        showKind("negative", () -> timer.schedule(task(EVENTS::add), -1));
        showKind("no period", () -> timer.schedule(task(EVENTS::add), 0, 0));
        show("cancel", () -> distant.cancel() + " " + distant.cancel());
        timer.cancel();
        showKind("cancelled", () -> timer.schedule(task(EVENTS::add), 0));

        // A daemon does not keep the program alive.
        new Timer(true).schedule(task(EVENTS::add), HOUR);
    }
}
