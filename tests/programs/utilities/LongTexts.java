// no-stress: it makes long strings
import static probe.Probe.show;

import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Vector;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paths that keep work on long texts and lists from growing too fast. */
public class LongTexts {
    public static void main(String[] args) {
        String text = null;
        for (int i = 0; i < 200; i++) {
            text = text + i + (char) ('a' + i % 26) + 0.5 + (long) i;
        }
        System.out.println(text.length() + " " + text.hashCode());

        StringBuilder builder = new StringBuilder(100).append("one two three");
        Matcher word = Pattern.compile("(?<=(\\w) )\\w+\\b$").matcher(builder);
        MatchResult kept = word.results().findFirst().get();
        builder.replace(0, 3, "1").setLength(5);
        show("snapshot", () -> kept.group() + " " + kept.group(1) + " " + kept.start());
        show("after a change", () -> word.find(0) + " " + word.group() + " " + word.hitEnd());

        Matcher anchored = Pattern.compile("^b+").matcher("abb");
        show("anchored", () -> List.of(anchored.find(), anchored.hitEnd(), anchored.find(1),
                anchored.region(1, 3).find()));

        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new Vector<>())) {
            for (int i = 0; i < 12; i++) {
                list.add(i);
            }
            List<Integer> outer = list.subList(1, 11);
            List<Integer> inner = outer.subList(2, 8);
            show("window", () -> inner.removeIf(i -> i % 2 == 0) + " " + outer.retainAll(List.of(1, 5, 10)) + " "
                    + outer + list);
        }
        show("by name", () -> Month.valueOf(new String("DECEMBER")));
        show("no such name", () -> Month.valueOf("SMARCH"));
    }
}
