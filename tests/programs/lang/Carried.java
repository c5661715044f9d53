import java.security.MessageDigest;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import probe.Probe;

/** What a digest carries over to its clone, and a matcher to its next pattern. */
public class Carried {
    public static void main(String[] args) throws Exception {
        for (String algorithm : new String[] {"MD5", "SHA-1", "SHA-256"}) {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(new byte[70]);
            MessageDigest copy = (MessageDigest) digest.clone();
            System.out.println(Arrays.toString(digest.digest(new byte[70])) + Arrays.toString(copy.digest()));
        }

        Matcher matcher = Pattern.compile("b(c)").matcher("abcdef");
        matcher.find();
        matcher.usePattern(Pattern.compile("\\p{blk=BasicLatin}(?U)\\p{lower}\\p{GC=Ll}"));
        System.out.println(matcher.start() + " " + matcher.end() + " " + matcher.group() + " " + matcher.start(0));
        Probe.show("replaced", () -> {
            StringBuilder out = new StringBuilder();
            matcher.appendReplacement(out, "-").appendTail(out);
            return out;
        });
        System.out.println(matcher.find() + " " + matcher.group());
    }
}
