import java.util.ArrayList;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Vector;

/** Characters, strings and tables: a tokeniser, edit distance, a dictionary coder and an index. */
public class Texts {
    private final String source;
    private int position;

    Texts(String source) {
        this.source = source;
    }

    String token() {
        while (position < source.length() && source.charAt(position) == ' ') position++;
        if (position == source.length()) return null;
        int start = position++;
        if (Character.isLetterOrDigit(source.charAt(start))) {
            while (position < source.length() && Character.isLetterOrDigit(source.charAt(position))) position++;
        }
        return source.substring(start, position);
    }

    static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) cost[i][j] = i + j;
                else if (from.charAt(i - 1) == to.charAt(j - 1)) cost[i][j] = cost[i - 1][j - 1];
                else cost[i][j] = 1 + Math.min(cost[i - 1][j - 1], Math.min(cost[i - 1][j], cost[i][j - 1]));
            }
        }
        return cost[from.length()][to.length()];
    }

    static int encode(char[] text) {
        Hashtable<String, Integer> codes = new Hashtable<>();
        Vector<Integer> output = new Vector<>();
        String phrase = "";
        for (char c : text) {
            String longer = phrase + c;
            if (codes.containsKey(longer)) {
                phrase = longer;
            } else {
                output.addElement(phrase.isEmpty() ? Integer.valueOf(c) : codes.get(phrase));
                codes.put(longer, codes.size());
                phrase = "";
            }
        }
        int check = 0;
        for (int i = 0; i < output.size(); i++) check = check * 31 + output.elementAt(i);
        return check;
    }

    public static void main(String[] args) {
        int total = 0;
        for (int round = 0; round < 60; round++) {
            StringBuffer program = new StringBuffer();
            for (int i = 0; i < 400; i++) {
                program.append("name").append(i * round % 97).append(" = f(").append(i).append(");");
            }
            String text = program.toString();
            Map<String, List<Integer>> index = new HashMap<>();
            Texts tokens = new Texts(text);
            for (String token; (token = tokens.token()) != null; ) {
                if (token.startsWith("name") || token.equals("=")) token = token.toLowerCase();
                index.computeIfAbsent(token, key -> new ArrayList<>()).add(tokens.position);
            }
            for (List<Integer> places : index.values()) for (int place : places) total += place;
            total += edits(text.substring(0, 120), text.substring(500, 620)) + encode(text.toCharArray());
        }
        System.out.println(total);
    }
}
