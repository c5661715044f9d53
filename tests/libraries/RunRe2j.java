// library: libre2j-java re2j.jar
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** RE2/J: find with groups, case folding, Unicode classes, replace, split, a syntax error. */
public class RunRe2j {
    public static void main(String[] args) {
        String[] words = {"Alpha", "beta", "GAMMA", "\u03b4\u03ad\u03bb\u03c4\u03b1", "x_1"};
        StringBuilder b = new StringBuilder();
        for (int i = 0; i < 150; i++) b.append(words[next(5)]).append('=').append(next(5000)).append(i % 7 == 6 ? "\n" : ", ");
        String text = b.toString();
        String[] patterns = {"(\\w+)=(\\d{4})", "(?i)(alpha|gamma)=\\d*5\\b", "\\p{Greek}+", "(?m)^(.+?)=.*[02468]$"};
        for (String p : patterns) {
            Matcher m = Pattern.compile(p).matcher(text);
            int count = 0, hash = 0;
            while (m.find()) {
                count++;
                for (int g = 0; g <= m.groupCount(); g++) hash = hash * 31 + m.group(g).hashCode() + m.start(g);
            }
            System.out.println(p + " count " + count + " hash " + hash);
        }
        System.out.println(Pattern.compile("(?P<key>[a-z]+):(\\d+)").matcher("a:1 bc:23").replaceAll("$2/${key}"));
        System.out.println("pieces " + Pattern.compile("[,\\s]+").split(text).length);
        try {
            Pattern.compile("a(b");
            System.out.println("accepted");
        } catch (PatternSyntaxException e) {
            System.out.println(e.getMessage());
        }
    }

    static int seed = 12345;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }
}
