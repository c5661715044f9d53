// release: 25
// no-stress: goes through hundreds of names
import static probe.Probe.show;

import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.TreeSet;

/** Canonical names, historical names and aliases, and names that are none. */
public class CharsetNames {
    static final String OFFERED = "UTF-.*|[xX]-UTF-.*|US-ASCII|ISO-8859-.*|x-iso-8859-11|windows-.*|x-windows-\\d{3}|KOI8-.|TIS-620"
            + "|Shift_JIS|EUC-..|GB.*|x-mswin-936|Big5|x-Mac(Roman|Cyrillic|Ukraine)|IBM(437|775|85.|86[012356]|869|00858)|x-IBM737";

    public static void main(String[] args) {
        Charset.availableCharsets().forEach((name, charset) -> {
            if (name.matches(OFFERED)) {
                long found = charset.aliases().stream().filter(it -> Charset.forName(it.toLowerCase()) == charset).count();
                System.out.println(name + " " + new InputStreamReader(System.in, charset).getEncoding() + " "
                        + charset.isRegistered() + " " + found + " " + new TreeSet<>(charset.aliases()));
            }
        });
        show("any case", () -> Charset.availableCharsets().get("big5").displayName(Locale.ROOT));
        show("fixed", () -> Charset.availableCharsets().remove("GBK"));
        show("standard", () -> List.of(StandardCharsets.UTF_32, StandardCharsets.UTF_32BE, StandardCharsets.UTF_32LE));
        show("the same", () -> Charset.forName("utf32") == StandardCharsets.UTF_32);
        show("little", () -> "a".getBytes(StandardCharsets.UTF_32LE));
        show("of a stream", () -> new PrintStream(new PrintStream(new ByteArrayOutputStream(), true, "sjis")).charset());
        for (String name : new String[] {"utf_8", "windows-1259", "a b", "", "x".repeat(70), "GB\u212A", null}) {
            show("isSupported", () -> Charset.isSupported(name));
            show("forName", () -> Charset.forName(name));
            show("fallback", () -> Charset.forName(name, StandardCharsets.US_ASCII));
            show("Scanner", () -> new Scanner(System.in, name));
        }
        show("getBytes", () -> "".getBytes("windows-1259"));
    }
}
