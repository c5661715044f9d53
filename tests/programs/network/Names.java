// no-stress: thousands of names
import static probe.Probe.outcome;
import static probe.Probe.show;

import java.net.IDN;
import java.util.Random;

/** International domain names. Nothing is looked up. */
public class Names {
    public static void main(String[] args) {
        for (String name : new String[] {"", ".", "Plain.Test.", "B\u00fccher.test", "stra\u00dfe\u3002test",
                "a\u00adb\uff21", "a..b",
            "\u05d0a", "\u05d0\u05d1", "\u00e9\u2028", "xn--\u00e9", "\u00e9".repeat(60), "\u03a3\u03c2", "a_b",
                    "-a"}) {
            System.out.println(
                    outcome(() -> name + " " + IDN.toASCII(name) + " " + IDN.toUnicode(IDN.toASCII(name)), false) + " "
                    + outcome(() -> IDN.toASCII(name, IDN.USE_STD3_ASCII_RULES), false));
        }
        show("malformed", () -> IDN.toUnicode("xn--.xn--a-.xn--99999999999.XN--bcher-KVA"));
        Random random = new Random(9);
        int[] starts = {'a', 'A', 0xE0, 0x430, 0x410, 0x3B1, 0x3041, 0x4E00, 0xAC00};
        int digest = 0;
        for (int i = 0; i < 500; i++) {
            StringBuilder name = new StringBuilder();
            for (int count = 1 + random.nextInt(12); count > 0; count--) {
                name.appendCodePoint(starts[random.nextInt(starts.length)] + random.nextInt(16));
            }
            String ascii = IDN.toASCII(name.toString());
            digest = 31 * digest + (ascii + IDN.toUnicode(ascii)).hashCode();
        }
        System.out.println("digest: " + digest);
    }
}
