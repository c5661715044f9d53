import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;

/** The collections: lists, hash and tree maps, sets, a deque, a heap and sorting. */
public class Containers {
    static int seed = 7;

    static int below(int limit) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % limit;
    }

    static int reachable(Map<Integer, List<Integer>> graph) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> frontier = new ArrayDeque<>();
        frontier.add(0);
        while (!frontier.isEmpty()) {
            for (Integer next : graph.get(frontier.poll())) {
                if (seen.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return seen.size();
    }

    static int ranking(List<String> words) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String word : words) {
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        NavigableMap<Integer, String> byCount = new TreeMap<>();
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            byCount.put(entry.getValue() * 1000 + below(1000), entry.getKey());
        }
        List<String> sorted = new ArrayList<>(counts.keySet());
        Collections.sort(sorted);
        int check = 0;
        for (String word : byCount.headMap(5000).values()) {
            check += Collections.binarySearch(sorted, word);
        }
        return check;
    }

    static int schedule(int count) {
        Queue<Integer> due = new PriorityQueue<>();
        List<Integer> done = new LinkedList<>();
        for (int i = 0; i < count; i++) {
            due.add(below(100000));
            if (i % 3 != 0) {
                done.add(due.poll());
            }
        }
        for (Iterator<Integer> times = done.iterator(); times.hasNext();) {
            if (times.next() % 2 == 0) {
                times.remove();
            }
        }
        return done.hashCode();
    }

    public static void main(String[] args) {
        String[] vocabulary = new String[1000];
        for (int i = 0; i < vocabulary.length; i++) {
            vocabulary[i] = "w" + below(1000000);
        }
        int check = 0;
        for (int round = 0; round < 40; round++) {
            Map<Integer, List<Integer>> graph = new HashMap<>();
            List<String> words = new ArrayList<>();
            for (int node = 0; node < 2000; node++) {
                List<Integer> edges = new ArrayList<>();
                for (int i = 0; i < 3; i++) {
                    edges.add(below(2000));
                    words.add(vocabulary[below(vocabulary.length)]);
                }
                graph.put(node, edges);
            }
            check = 31 * check + reachable(graph) + ranking(words) + schedule(2000);
        }
        System.out.println(check);
    }
}
