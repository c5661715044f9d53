// no-stress: allocates millions of objects
import static script.Script.below;
import static script.Script.flip;
import static script.Script.several;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Queue;
import script.Script;
import script.Scripts;

/** Seeded random operations on the deques and the priority queue. */
public class RandomQueues {
    static Integer any() {
        return below(60) == 0 ? null : below(60);
    }

    static <Q extends Queue<Integer>> Script<Q> queue() {
        return Scripts.<Integer, Q>collection(RandomQueues::any)
                .op("offer", q -> q.offer(any()))
                .op("poll", Queue::poll)
                .op("peek", Queue::peek)
                .op("element", Queue::element)
                .op("remove head", q -> q.remove());
    }

    public static void main(String[] args) {
        Script<Deque<Integer>> deque = RandomQueues.<Deque<Integer>>queue()
                .act("push", d -> several(6, RandomQueues::any).forEach(d::push))
                .op("offer at the ends", d -> d.offerFirst(any()) + " " + d.offerLast(any()))
                .op("poll at an end", d -> flip() ? d.pollFirst() : d.pollLast())
                .op("remove at an end", d -> flip() ? d.pop() : d.removeLast())
                .op("peek at the ends", d -> d.peekFirst() + " " + d.peekLast())
                .op("get at the ends", d -> d.getFirst() + " " + d.getLast())
                .op("occurrences", d -> d.removeFirstOccurrence(any()) + " " + d.removeLastOccurrence(any()))
                .op("thin backwards", d -> Scripts.thin(d.descendingIterator()));
        deque.run("ArrayDeque", 20, 150, () -> new ArrayDeque<>(below(20)));
        deque.run("LinkedList", 10, 150, LinkedList::new);

        Script<Queue<Integer>> queue = queue();
        queue.run("asLifoQueue", 5, 100, () -> Collections.asLifoQueue(new ArrayDeque<>()));
        queue.run("PriorityQueue", 20, 100, () -> new PriorityQueue<>(several(40, () -> below(60))));
        queue.run("PriorityQueue with ties", 20, 150, () -> new PriorityQueue<>(Comparator.comparing(n -> n % 7)));
    }
}
