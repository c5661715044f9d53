// library: libguava-java guava.jar
import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.base.MoreObjects;
import com.google.common.base.Splitter;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Ordering;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import com.google.common.collect.TreeMultiset;
import com.google.common.io.BaseEncoding;
import com.google.common.math.IntMath;
import java.util.List;

/** Guava: its collections and string tools. */
public class RunGuava {
    public static void main(String[] args) {
        List<String> words = Splitter.on(',').trimResults().omitEmptyStrings().splitToList("to, be,,or, not ,to,be");
        System.out.println(Joiner.on('+').join(words) + " " + TreeMultiset.create(words));
        System.out.println(Multimaps.index(words, String::length) + " " + Lists.partition(words, 4));
        System.out.println(Sets.difference(ImmutableSet.copyOf(words), ImmutableSet.of("or")));
        System.out.println(Ordering.<String>natural().greatestOf(words, 3) + " " + ImmutableMap.of(1, 'a', 2, 'b'));
        System.out.println(words.stream().map(String::toUpperCase).collect(ImmutableList.toImmutableList()).reverse());
        System.out.println(Iterables.toArray(words, String.class).length + " " + Range.closedOpen(1, 5));
        Table<String, Integer, Boolean> table = HashBasedTable.create();
        table.put("row", 1, true);
        System.out.println(MoreObjects.toStringHelper(RunGuava.class).add("table", table));
        System.out.println(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, "fooBar") + IntMath.binomial(20, 7));
        System.out.println(BaseEncoding.base32().encode("guava".getBytes()));
    }
}
