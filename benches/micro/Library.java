import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Strings, boxes, a map, a sort and lambdas, as ordinary programs use them. */
public class Library {
    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 10_000; i++) {
            String line = "item " + i * i % 997 + ";" + i;
            counts.merge(line.substring(0, line.indexOf(';')), 1, Integer::sum);
        }
        List<String> keys = new ArrayList<>(counts.keySet());
        keys.sort((a, b) -> b.compareTo(a));
        StringBuilder report = new StringBuilder();
        for (String key : keys) {
            report.append(key).append('=').append(counts.get(key)).append('\n');
        }
        System.out.println(keys.size() + " " + report.toString().hashCode());
    }
}
