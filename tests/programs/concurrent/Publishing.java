import static probe.Probe.show;
import static probe.Probe.showKind;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeUnit;

/** A publisher whose tasks run only when the test lets them, and then one with threads. */
public class Publishing {
    static final Queue<Runnable> TASKS = new ArrayDeque<>();

    static final class Recorder implements Flow.Subscriber<Integer> {
        final List<Object> events = new ArrayList<>();
        final long firstDemand;
        Flow.Subscription subscription;

        Recorder(long firstDemand) {
            this.firstDemand = firstDemand;
        }

        public void onSubscribe(Flow.Subscription given) {
            events.add("subscribed");
            subscription = given;
            given.request(firstDemand);
        }

        public void onNext(Integer item) {
            events.add(12 / item);
        }

        public void onError(Throwable failure) {
            events.add(failure);
        }

        public void onComplete() {
            events.add("complete");
        }

        @Override
        public String toString() {
            return events.toString();
        }
    }

    static void settle(String label, SubmissionPublisher<?> publisher, Recorder... recorders) {
        while (!TASKS.isEmpty()) {
            TASKS.remove().run();
        }
        System.out.println(label + ": " + Arrays.toString(recorders) + " " + publisher.getNumberOfSubscribers() + " "
                + publisher.estimateMaximumLag() + " " + publisher.estimateMinimumDemand());
    }

    public static void main(String[] args) throws Exception {
        demand();
        failures();
        threads();
    }

    static void demand() {
        SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(TASKS::add, 3);
        Recorder slow = new Recorder(1);
        Recorder quick = new Recorder(100);
        show("nobody", () -> publisher.submit(1) + " " + publisher.getMaxBufferCapacity() + publisher.hasSubscribers());
        publisher.subscribe(slow);
        publisher.subscribe(quick);
        show("lags", () -> List.of(publisher.submit(1), publisher.submit(2), publisher.offer(3, null),
                publisher.submit(4)));
        show("both full", () -> publisher.offer(6, null));
        settle("delivered", publisher, slow, quick);
        show("one full", () -> publisher.offer(6, null) + " " + publisher.offer(12, 1, TimeUnit.MILLISECONDS, null));
        show("second try", () -> publisher.offer(-1, (subscriber, item) -> {
            slow.subscription.request(1);
            settle("  dropping " + item, publisher, slow);
            return true;
        }));
        publisher.close();
        settle("closed", publisher, slow, quick);
        slow.subscription.request(Long.MAX_VALUE);
        slow.subscription.request(Long.MAX_VALUE);
        Recorder late = new Recorder(1);
        publisher.subscribe(late);
        settle("the rest", publisher, slow, late);
        show("too late", () -> publisher.submit(1));
    }

    static void failures() {
        show("capacity", () -> new SubmissionPublisher<>(TASKS::add, 0));
        SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(TASKS::add, 8,
                (subscriber, thrown) -> System.out.println("handler: " + thrown));
        Recorder[] all = {new Recorder(5), new Recorder(0), new Recorder(5), new Recorder(5), new Recorder(1)};
        Arrays.stream(all).forEach(publisher::subscribe);
        settle("subscribed", publisher, all);
        publisher.subscribe(all[2]);
        all[3].subscription.cancel();
        settle("twice, and cancelled", publisher, all);
        showKind("null", () -> publisher.submit(null));
        publisher.submit(2);
        publisher.submit(0);
        settle("thrown", publisher, all);
        show("still there", () -> publisher.isSubscribed(all[4]) + " " + publisher.getSubscribers());
        publisher.closeExceptionally(new Error("closed"));
        publisher.close();
        Recorder late = new Recorder(1);
        publisher.subscribe(late);
        settle("failed with " + publisher.getClosedException(), publisher, all[4], late);
        showKind("refused", () -> new SubmissionPublisher<Integer>(task -> {
            throw new RejectedExecutionException();
        }, 1).subscribe(late));
    }

    static void threads() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        List<Integer> seen = new ArrayList<>();
        CompletableFuture<Void> whole;
        CompletableFuture<Void> failing;
        try (SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>(pool, 2)) {
            whole = publisher.consume(seen::add);
            failing = publisher.consume(item -> Objects.checkIndex(item, 9));
            for (int i = 0; i < 100; i++) {
                publisher.submit(i);
            }
        }
        show("consumed", () -> whole.get() + " " + seen.size() + " " + seen.hashCode());
        show("failing", failing::get);
        pool.shutdown();
    }
}
