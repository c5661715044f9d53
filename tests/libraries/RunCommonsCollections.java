// library: libcommons-collections4-java commons-collections4.jar
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.CollectionUtils;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.bag.TreeBag;
import org.apache.commons.collections4.bidimap.TreeBidiMap;
import org.apache.commons.collections4.list.TreeList;
import org.apache.commons.collections4.map.LRUMap;
import org.apache.commons.collections4.map.ReferenceMap;
import org.apache.commons.collections4.multimap.ArrayListValuedHashMap;
import org.apache.commons.collections4.queue.CircularFifoQueue;
import org.apache.commons.collections4.trie.PatriciaTrie;

/** Commons Collections, much of which extends the library's abstract classes. */
public class RunCommonsCollections {
    public static void main(String[] args) {
        List<String> words = List.of("pear", "peach", "plum", "pear", "fig", "pea");
        PatriciaTrie<Integer> trie = new PatriciaTrie<>();
        Map<String, Integer> recent = new LRUMap<>(3);
        Map<String, Integer> soft = new ReferenceMap<>();
        ArrayListValuedHashMap<Integer, String> byLength = new ArrayListValuedHashMap<>();
        CircularFifoQueue<String> lastFew = new CircularFifoQueue<>(4);
        for (String word : words) {
            trie.merge(word, 1, Integer::sum);
            recent.put(word, word.length());
            soft.put(word, word.length());
            byLength.put(word.length(), word);
            lastFew.add(word);
        }
        System.out.println(trie.prefixMap("pea") + " " + recent + " " + soft + " " + byLength + " " + lastFew);
        System.out.println(new TreeBag<>(words) + " " + new TreeBidiMap<>(Map.of(1, "b", 2, "a")).inverseBidiMap());
        String[] sorted = new TreeBag<>(words).toArray(new String[0]);
        System.out.println(new TreeList<>(words).subList(1, 4) + " " + sorted.length);
        System.out.println(CollectionUtils.disjunction(words, List.of("fig", "kiwi")));
        System.out.println(ListUtils.longestCommonSubsequence("chimpanzee", "campaign"));
        System.out.println(CollectionUtils.permutations(List.of(1, 2, 3)));
    }
}
